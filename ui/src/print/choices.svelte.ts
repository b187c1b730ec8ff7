import { device } from '../app/device.svelte';
import { LEVELS } from '../app/offer';
import { unlessBlocked } from '../app/web-storage';
import type {
  Level,
  Mix,
  Paper,
  PerPage,
  PrintContents,
  PrintDesign,
  Puzzle,
} from '../generated/api';
import { levelName } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import { Stock } from './stock.svelte';

export const LARGEST_PACK = 50;
export const EASY_TO_EXPERT: Level[] = ['easy', 'medium', 'hard', 'expert'];

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)\b/;

export type Solutions = 'end' | 'apart' | 'none';

interface Choices {
  mix: Mix;
  stock: Stock;
  title: string;
  cover: boolean;
  largePrint: boolean;
  folded: boolean;
  qrCodes: boolean;
  solutions: Solutions;
  /** Large print has its own, because two a page would leave its grids no larger. */
  perPage: Record<'ordinary' | 'large', PerPage>;
  paper: Paper;
}

const KEPT = 'suguru-print';

const { made, ...kept }: Partial<Choices & Pick<Stock, 'made'>> =
  unlessBlocked(() => JSON.parse(sessionStorage.getItem(KEPT) ?? '{}')) ?? {};

/** Outlives the screen, so that a second copy has the first one's choices and puzzles. */
export const choices = $state<Choices>({
  mix: { count: 12, levels: EASY_TO_EXPERT, sizes: [[8, 8]], bigger: false },
  title: '',
  cover: true,
  largePrint: false,
  folded: false,
  qrCodes: true,
  solutions: 'end',
  perPage: { ordinary: 'two', large: 'one' },
  paper: USES_LETTER.test(navigator.language) ? 'letter' : 'a4',
  ...kept,
  stock: new Stock(made),
});

/** Call it in an effect, so that a reload finds the choices and their puzzles again. */
export function keepChoices(): void {
  const { stock, ...chosen } = choices;
  const text = JSON.stringify({ ...chosen, made: stock.made });
  unlessBlocked(() => sessionStorage.setItem(KEPT, text));
}

export const typeSize = () => (choices.largePrint ? 'large' : 'ordinary');

/** The choices at one moment. Whatever changes the pages makes a new order. */
export interface Order {
  puzzles: (signal: AbortSignal, onMade: (made: number) => void) => Promise<Puzzle[]>;
  count: number;
  /** Names the file if there is no title. */
  name: string;
  /** Of the main file, and of the solutions' own file if they have one. */
  designs: [PrintDesign, ...PrintDesign[]];
}

const CONTENTS: Record<Solutions, PrintContents> = {
  end: 'both',
  apart: 'puzzles',
  none: 'puzzles',
};

/** A lone puzzle gets a page to itself, without a cover. */
function designsFor(count: number, isPack: boolean): Order['designs'] {
  const design: PrintDesign = {
    title: choices.title,
    cover: isPack && choices.cover,
    largePrint: choices.largePrint,
    folded: isPack && choices.folded,
    rising: true,
    contents: CONTENTS[choices.solutions],
    paper: choices.paper,
    perPage: isPack ? choices.perPage[typeSize()] : 'one',
    qrCodes: choices.qrCodes,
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
  return choices.solutions === 'apart' ? [design, { ...design, contents: 'solutions' }] : [design];
}

/** The order for one given puzzle, or else for new ones. */
export function orderFor(puzzle: Puzzle | undefined): Order {
  if (puzzle) {
    const name = `${puzzle.width}x${puzzle.height}`;
    return { count: 1, name, puzzles: async () => [puzzle], designs: designsFor(1, false) };
  }
  const { stock } = choices;
  const mix = $state.snapshot(choices.mix);
  const { count } = mix;
  const name = t('pdf-count', { count });
  return { count, name, puzzles: stock.take.bind(stock, mix), designs: designsFor(count, true) };
}
