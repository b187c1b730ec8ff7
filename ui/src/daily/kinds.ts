import { DAILIES, type DailyKind, type DayStatus, type GameSummary } from '../generated/api';

/** A Daily's size tells its kind. */
export function kindOf({ width }: { width: number }): DailyKind {
  return DAILIES.find(({ sides }) => sides.some((side) => side === width))?.kind ?? 'classic';
}

export function isSolved(status: DayStatus | null): boolean {
  return status === 'solved' || status === 'solved_late';
}

export function isDaily({ daily, puzzle }: GameSummary, kind: DailyKind, date: string): boolean {
  return daily === date && kindOf(puzzle) === kind;
}
