import { unlessBlocked } from '../app/web-storage';
import type { Level, Mix, PrintLook } from '../generated/api';

export const LARGEST_PACK = 50;
export const EASY_TO_EXPERT: Level[] = ['easy', 'medium', 'hard', 'expert'];

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)\b/;
const KEPT = 'suguru-print';

const LOOK: PrintLook = {
  title: '',
  names: [],
  cover: true,
  largePrint: false,
  folded: false,
  qrCodes: true,
  solutions: 'end',
  perPage: 'two',
  largePerPage: 'one',
  paper: USES_LETTER.test(navigator.language) ? 'letter' : 'a4',
};

/** What the next new pack and the next single puzzle start from, and the look of chosen puzzles. */
export const choices = $state<{ mix: Mix; pack: PrintLook; chosen: PrintLook; single: PrintLook }>({
  mix: { count: 12, levels: EASY_TO_EXPERT, sizes: [[8, 8]], bigger: false },
  pack: LOOK,
  chosen: LOOK,
  // A lone puzzle gets a page to itself, without a cover.
  single: { ...LOOK, cover: false, perPage: 'one' },
  ...unlessBlocked(() => JSON.parse(sessionStorage.getItem(KEPT) ?? '{}')),
});

/** Call it in an effect, so that a reload finds the choices again. */
export function keepChoices(): void {
  const text = JSON.stringify(choices);
  unlessBlocked(() => sessionStorage.setItem(KEPT, text));
}
