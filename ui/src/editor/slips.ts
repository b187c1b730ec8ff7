import { cellName } from '../board/geometry';
import type { Puzzle, Slip } from '../generated/api';
import { t } from '../i18n/i18n.svelte';

/** A question for the player to settle from the paper: no search can prove which slip was made. */
export function slipQuestion(slip: Slip, puzzle: Puzzle): string {
  const [at = 0, second = at] = slip.cells;
  const [cell, other] = [cellName(puzzle, at), cellName(puzzle, second)];
  const [digit = 0, mended = 0] = [puzzle.givens[at], slip.mended.givens[at]];
  if (slip.kind !== 'wrong_region') return t(`slip-${slip.kind}`, { cell, other, digit, mended });
  const joined = slip.extraWalls.flat().find((side) => side !== at);
  if (joined === undefined) return t('slip-own-region', { cell });
  return t('slip-wrong_region', { cell, other: cellName(puzzle, joined) });
}
