import type { Shape } from '../board/geometry';
import type { Marks } from '../board/marks';
import type { Frame } from '../generated/api';
import { word } from './sentences';

export function textOf({ sentences }: Frame, shape: Shape): string {
  return sentences.map((sentence) => word(sentence, shape)).join(' ');
}

export function marksOf({ marks }: Frame): Marks {
  return Object.fromEntries(marks);
}

/** The cells that a frame speaks of, which must be in view. */
export function cellsOf({ marks, rings }: Frame): number[] {
  return [...marks.map(([cell]) => cell), ...rings];
}
