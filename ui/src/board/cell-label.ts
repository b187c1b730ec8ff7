import { allOf } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import { cellName, digitsOf, NO_REGION, regionAround, type Shape } from './geometry';
import type { Mark } from './marks';

export interface CellFacts {
  name: string;
  number: number;
  clue: boolean;
  notes: number;
  region: number;
  regionSize: number;
  mistake: boolean;
  trial: Mark['trial'];
  colour: number;
}

function content({ number, clue, notes, trial }: CellFacts): string {
  if (number > 0) return t(clue ? 'cell-clue' : trial ? `cell-${trial}` : 'cell-entry', { number });
  const digits = digitsOf(notes);
  if (digits.length === 0) return t('cell-empty');
  return t('cell-notes', { notes: allOf(digits), count: digits.length });
}

/** What a screen reader says of a cell: "D2, clue 4, region 3 of 5 cells". */
export function cellLabel(facts: CellFacts): string {
  const key = facts.mistake ? 'cell-label-mistake' : 'cell-label';
  return t(facts.region === NO_REGION ? 'cell-label-undrawn' : key, {
    cell: facts.name,
    content: facts.colour
      ? t('cell-coloured', { content: content(facts), colour: t(`colour-${facts.colour}`) })
      : content(facts),
    region: facts.region + 1,
    size: facts.regionSize,
  });
}

/** Lists the cells of the region around `cell`, with the numbers in them. */
export function regionLabel(shape: Shape, numbers: readonly number[], cell: number): string {
  const cells = regionAround(shape, cell).map((member) => {
    const [name, number] = [cellName(shape, member), numbers[member]];
    return number ? t('cell-with-number', { cell: name, number }) : name;
  });
  const region = (shape.regions[cell] ?? 0) + 1;
  return t('region-cells', { region, size: cells.length, cells: allOf(cells) });
}
