import type { Screen } from '../app/navigation.svelte';
import type { PuzzleDraft } from '../generated/api';
import { enterEditor } from './entering';

/** The two cells that a wall parts. */
export type Wall = readonly [number, number];

/** A picture to compare the draft with, and the places in it that were hard to read. */
export interface Tracing {
  /** What was read. */
  draft: PuzzleDraft;
  /** Whether the puzzle needs no check, so that only the player's own numbers are left to copy. */
  isReady: boolean;
  /** A `data:` address of the straightened picture, cropped to the grid's outer border. */
  photo: string;
  cells: readonly number[];
  walls: readonly Wall[];
}

/** A picture lasts as long as the visit to the editor that it began. */
const tracings = new WeakMap<Screen, Tracing>();

/**
 * Opens the editor with the picture beneath the grid. Undo brings back the draft that was there.
 * With `goesOn`, that draft came from this very reading, and stays as the player left it.
 */
export function trace(tracing: Tracing, goesOn: boolean): Promise<void> {
  const screen: Screen = { name: 'editor' };
  tracings.set(screen, tracing);
  return enterEditor(goesOn ? null : { type: 'load', puzzle: tracing.draft }, screen);
}

export function tracingOf(screen: Screen): Tracing | undefined {
  return tracings.get(screen);
}

/** The doubtful places that the player has not changed since they were read. */
export function doubtsLeft(
  { draft, cells, walls }: Tracing,
  now: PuzzleDraft,
): Pick<Tracing, 'cells' | 'walls'> {
  if (draft.width !== now.width || draft.height !== now.height) {
    return { cells: [], walls: [] };
  }
  const parts = ({ regions }: PuzzleDraft, [a, b]: Wall): boolean => regions[a] !== regions[b];
  return {
    cells: cells.filter((cell) => draft.givens[cell] === now.givens[cell]),
    walls: walls.filter((wall) => parts(draft, wall) === parts(now, wall)),
  };
}
