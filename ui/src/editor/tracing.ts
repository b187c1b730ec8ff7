import type { Screen } from '../app/navigation.svelte';
import type { PuzzleDraft } from '../generated/api';
import { enterEditor } from './entering';

/** The two cells that a wall parts. */
export type Wall = readonly [number, number];

/** A picture to compare the draft with, and the places in it that were hard to read. */
export interface Tracing {
  /** What was read, or only a size for a grid that the player traces. */
  draft: PuzzleDraft | Pick<PuzzleDraft, 'width' | 'height'>;
  /** A `data:` address of the straightened picture, cropped to the grid's outer border. */
  photo: string;
  cells: readonly number[];
  walls: readonly Wall[];
}

/** A picture lasts as long as the visit to the editor that it began. */
const tracings = new WeakMap<Screen, Tracing>();

/** Opens the editor with the picture beneath the grid. Undo brings back the draft that was there. */
export function trace(tracing: Tracing): Promise<void> {
  const { draft } = tracing;
  const screen: Screen = { name: 'editor' };
  tracings.set(screen, tracing);
  const { width, height } = draft;
  return enterEditor(
    'regions' in draft ? { type: 'load', puzzle: draft } : { type: 'start', width, height },
    screen,
  );
}

export function tracingOf(screen: Screen): Tracing | undefined {
  return tracings.get(screen);
}

/** The doubtful places that the player has not changed since they were read. */
export function doubtsLeft(
  { draft, cells, walls }: Tracing,
  now: PuzzleDraft,
): Pick<Tracing, 'cells' | 'walls'> {
  if (!('regions' in draft) || draft.width !== now.width || draft.height !== now.height) {
    return { cells: [], walls: [] };
  }
  const parts = ({ regions }: PuzzleDraft, [a, b]: Wall): boolean => regions[a] !== regions[b];
  return {
    cells: cells.filter((cell) => draft.givens[cell] === now.givens[cell]),
    walls: walls.filter((wall) => parts(draft, wall) === parts(now, wall)),
  };
}
