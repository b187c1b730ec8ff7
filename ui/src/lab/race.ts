import { jobs } from '../app/jobs';
import type { LabEnding, LabSolver, PuzzleDraft } from '../generated/api';
import { locale } from '../i18n/i18n.svelte';
import { bestLap } from './best-lap';

export const ENTRANTS: LabSolver[] = [
  'exact',
  'logic',
  'backtracking',
  'coloring',
  'genetic',
  'plain_genetic',
];

export interface Result extends LabEnding {
  ms: number;
}

/** One after the other, so that they do not compete for the processor. */
export async function race(
  puzzle: PuzzleDraft,
  signal: AbortSignal,
  onTurn: (entrant: number) => void,
): Promise<Result[]> {
  // The first job may have to load the solvers, which is no part of anyone's time.
  await jobs.run('lab', { type: 'graph', puzzle }, signal);
  const results = [];
  for (const solver of ENTRANTS) {
    onTurn(results.length);
    results.push(await time(puzzle, solver, signal));
  }
  return results;
}

async function time(puzzle: PuzzleDraft, solver: LabSolver, signal: AbortSignal): Promise<Result> {
  const { ending, lapMs } = await bestLap(async (laps) => {
    const started = performance.now();
    const run = await jobs.run('lab', { type: 'race', puzzle, solver, seed: 0, laps }, signal);
    return { ...run, ms: performance.now() - started };
  });
  return { ...ending, ms: lapMs };
}

/** "38 µs", "1.2 ms" or "2 s". */
export function formatDuration(ms: number): string {
  const [value, unit] = ms < 0.995 ? [ms * 1000, 'µs'] : ms < 995 ? [ms, 'ms'] : [ms / 1000, 's'];
  return `${value.toLocaleString(locale(), { maximumSignificantDigits: 2 })} ${unit}`;
}
