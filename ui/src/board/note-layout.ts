import type { Point } from '../touch/gestures';

/** Each note has a fixed place in its cell. Lengths are shares of the cell's side. */
export interface NoteLayout {
  fontSize: number;
  /** The middle of a note. */
  place(digit: number): Point;
}

const PIPS: Record<number, Point | undefined> = {
  1: { x: 0.27, y: 0.27 },
  2: { x: 0.73, y: 0.27 },
  4: { x: 0.27, y: 0.73 },
  5: { x: 0.73, y: 0.73 },
};

/** Five notes sit as on a die, which leaves room for larger type. So does a small cell. */
export function noteLayout(largestRegion: number, cellPixels: number): NoteLayout {
  if (largestRegion <= 5) {
    return { fontSize: 0.2 + 4 / cellPixels, place: (digit) => PIPS[digit] ?? { x: 0.5, y: 0.5 } };
  }
  return {
    fontSize: 0.21 + 2.5 / cellPixels,
    place: (digit) => ({
      x: 0.23 + 0.27 * ((digit - 1) % 3),
      y: 0.23 + 0.27 * Math.floor((digit - 1) / 3),
    }),
  };
}
