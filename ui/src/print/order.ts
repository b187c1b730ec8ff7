import { device } from '../app/device.svelte';
import { LEVELS } from '../app/offer';
import type { PrintDesign, PrintLook, Puzzle } from '../generated/api';
import { levelName } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';

/** The choices at one moment. Whatever changes the pages makes a new order. */
export interface Order {
  puzzles: (signal: AbortSignal, onMade: (made: number) => void) => Promise<Puzzle[]>;
  count: number;
  /** Names the file if there is no title. */
  name: string;
  /** Of the main file, and of the solutions' own file if they have one. */
  designs: [PrintDesign, ...PrintDesign[]];
  /** Whether nobody can have these puzzles on paper yet. */
  isUnprinted: () => boolean;
  onSaved: (puzzles: Puzzle[]) => Promise<void>;
}

export function designsFor(look: PrintLook, count: number): Order['designs'] {
  const { title, cover, largePrint, folded, qrCodes, paper, solutions, names } = look;
  const design: PrintDesign = {
    title,
    cover,
    largePrint,
    folded,
    qrCodes,
    paper,
    names,
    rising: names.length === 0,
    contents: solutions === 'end' ? 'both' : 'puzzles',
    perPage: largePrint ? look.largePerPage : look.perPage,
    linkPrefix: device.platform.linkTo(''),
    words: {
      game: t('pdf-title'),
      subtitle: t('pdf-count', { count }),
      howToPlay: t('rules'),
      rules: `${t('rule-regions')}\n${t('rule-touching')}`,
      advice: t('rules-footnote'),
      scan: t('pdf-scan'),
      number: t('puzzle-number', { number: '' }),
      levels: LEVELS.map(levelName) as PrintDesign['words']['levels'],
      solutions: t('pdf-solutions'),
      notes: t('pdf-notes'),
    },
  };
  return solutions === 'apart' ? [design, { ...design, contents: 'solutions' }] : [design];
}
