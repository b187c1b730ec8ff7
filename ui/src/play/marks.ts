import { addMark, type Marks } from '../board/marks';
import type { GameView } from '../generated/api';

/** Draws what the engine says of ordinary play: the mistakes and the what-if layer. */
export function playMarks({ mistakes, whatIf }: GameView): Marks {
  const marks = addMark({}, mistakes, { mistake: true });
  if (!whatIf) return marks;
  const tried = whatIf.numbers.map(({ cell }) => cell);
  addMark(marks, tried, { trial: 'follows' });
  addMark(marks, tried.slice(0, 1), { trial: 'supposed' });
  return addMark(marks, whatIf.dead, { tint: 'dead' });
}
