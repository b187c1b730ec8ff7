import type { Point } from '../touch/gestures';

/** Each note has a fixed place in its cell. */
export interface NoteLayout {
  /** The notes' font size, as CSS. */
  fontSize: string;
  /** The middle of a note, in shares of the cell's side. */
  place(digit: number): Point;
}

const PIPS: Record<number, Point | undefined> = {
  1: { x: 0.27, y: 0.27 },
  2: { x: 0.73, y: 0.27 },
  4: { x: 0.27, y: 0.73 },
  5: { x: 0.73, y: 0.73 },
};

const DICE: NoteLayout = {
  fontSize: 'calc(var(--size) * 0.2 + 4px)',
  place: (digit) => PIPS[digit] ?? { x: 0.5, y: 0.5 },
};

const KEYPAD: NoteLayout = {
  fontSize: 'calc(var(--size) * 0.21 + 2.5px)',
  place: (digit) => ({
    x: 0.23 + 0.27 * ((digit - 1) % 3),
    y: 0.23 + 0.27 * Math.floor((digit - 1) / 3),
  }),
};

/** Five notes sit as on a die, which leaves room for larger type. */
export function noteLayout(largestRegion: number): NoteLayout {
  return largestRegion <= 5 ? DICE : KEYPAD;
}
