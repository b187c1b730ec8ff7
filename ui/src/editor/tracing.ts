import type { Screen } from '../app/navigation.svelte';
import { unlessBlocked } from '../app/web-storage';
import type { PuzzleDraft, Slip } from '../generated/api';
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

export type Doubts = Pick<Tracing, 'cells' | 'walls'>;

/** The last picture, which outlasts a restart. It is no part of a save or a backup. */
const KEPT = 'suguru-tracing';
/** A draft with this share of the picture's walls and open lines is still of that picture. */
const ALIKE = 0.85;

const tracings = new WeakMap<Screen, Tracing>();

/**
 * Opens the editor with the picture beneath the grid. Undo brings back the draft that was there.
 * Without `entries`, that draft came from this very reading, and stays as the player left it.
 */
export function trace(tracing: Tracing, entries: number[] | null): Promise<void> {
  const screen: Screen = { name: 'editor' };
  tracings.set(screen, tracing);
  unlessBlocked(() => localStorage.setItem(KEPT, JSON.stringify(tracing)));
  return enterEditor(entries && { type: 'load_scan', puzzle: tracing.draft, entries }, screen);
}

export function tracingOf(screen: Screen): Tracing | undefined {
  return tracings.get(screen);
}

/** The picture that `draft` was read from on an earlier visit. Any other is forgotten. */
export function recall(draft: PuzzleDraft): Tracing | undefined {
  const tracing = unlessBlocked(() => {
    const kept = JSON.parse(localStorage.getItem(KEPT) ?? 'null') as Tracing | null;
    return kept && areAlike(kept.draft, draft) ? kept : undefined;
  });
  if (!tracing) unlessBlocked(() => localStorage.removeItem(KEPT));
  return tracing ?? undefined;
}

const parts = ({ regions }: PuzzleDraft, [a, b]: Wall): boolean => regions[a] !== regions[b];

function areAlike(one: PuzzleDraft, other: PuzzleDraft): boolean {
  if (one.width !== other.width || one.height !== other.height) return false;
  const lines = one.regions.flatMap((_, cell): Wall[] => [
    [cell, cell + 1],
    [cell, cell + one.width],
  ]);
  const same = lines.filter((line) => parts(one, line) === parts(other, line));
  return same.length >= ALIKE * lines.length;
}

/** The share of a fix's changes that lie where the reader had its doubts. */
export function doubtedShare(slip: Slip, { cells, walls }: Doubts): number {
  const changed = [...slip.missingWalls, ...slip.extraWalls];
  const doubted =
    changed.length > 0
      ? changed.map((wall) => walls.some(([a, b]) => wall.includes(a) && wall.includes(b)))
      : slip.cells.map((cell) => cells.includes(cell));
  return doubted.filter(Boolean).length / doubted.length;
}

/** The doubtful places that the player has not changed since they were read. */
export function doubtsLeft({ draft, cells, walls }: Tracing, now: PuzzleDraft): Doubts {
  if (draft.width !== now.width || draft.height !== now.height) {
    return { cells: [], walls: [] };
  }
  return {
    cells: cells.filter((cell) => draft.givens[cell] === now.givens[cell]),
    walls: walls.filter((wall) => parts(draft, wall) === parts(now, wall)),
  };
}
