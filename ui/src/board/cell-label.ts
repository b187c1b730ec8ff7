import { allOf } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import { cellName, digitsOf, HOLE, NO_REGION, regionAround, type Shape } from './geometry';
import { shownNumber, type Look } from './look';

function content(look: Look): string {
  const [number, { trial }] = [shownNumber(look), look.mark];
  if (number > 0) {
    return t(look.clue ? 'cell-clue' : trial ? `cell-${trial}` : 'cell-entry', { number });
  }
  const digits = digitsOf(look.notes);
  if (digits.length === 0) return t('cell-empty');
  return t('cell-notes', { notes: allOf(digits), count: digits.length });
}

/** What a screen reader says of a cell: "D2, clue 4, region 3 of 5 cells". */
export function cellLabel(
  shape: Shape,
  cell: number,
  look: Look,
  regionSize: number,
  readonly: boolean,
): string {
  const region = shape.regions[cell] ?? 0;
  if (region === HOLE) return t('cell-label-hole', { cell: cellName(shape, cell) });
  // A clue can be half of a clash, but it is never the player's mistake.
  const marked = readonly ? 'cell-label-clash' : 'cell-label-mistake';
  const key = look.mark.mistake ? marked : 'cell-label';
  return t(region === NO_REGION ? 'cell-label-undrawn' : key, {
    cell: cellName(shape, cell),
    content: look.colour
      ? t('cell-coloured', { content: content(look), colour: t(`colour-${look.colour}`) })
      : content(look),
    region: region + 1,
    size: regionSize,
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
