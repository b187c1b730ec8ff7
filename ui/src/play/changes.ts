import type { GameView } from '../generated/api';

/** The cells that a move changed: those whose number did or, if none did, their notes or colour. */
export function changedCells(before: GameView, after: GameView): number[] {
  for (const part of ['numbers', 'notes', 'colours'] as const) {
    const cells = after[part].flatMap((value, cell) => (value === before[part][cell] ? [] : cell));
    if (cells.length > 0) return cells;
  }
  return [];
}
