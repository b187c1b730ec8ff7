// What a reload needs to go on with a scan. Only the grid's part of the photo is kept, and only by this tab.

import { unlessBlocked } from '../app/web-storage';
import type { ScannedPuzzle } from '../generated/api';
import type { Photo, Spot } from './photo';
import { shrunk } from './shrink';

const KEY = 'suguru-scan';

export interface Progress {
  found: ScannedPuzzle;
  /** A `data:` address of the straightened grid. */
  crop: string;
  answers: number[];
  /** The position that has gone into play. */
  copied: string;
  /** Whether the reading has become the editor's draft. */
  isTraced: boolean;
}

export function keepProgress(progress: Progress | null): void {
  unlessBlocked(() => sessionStorage.setItem(KEY, JSON.stringify(progress)));
}

export function keptProgress(): Progress | null {
  return unlessBlocked(() => JSON.parse(sessionStorage.getItem(KEY) ?? 'null')) ?? null;
}

/** The crop as a photo of its own, with the reading's lines where they lie in that. */
export async function reopen({ found, crop }: Progress): Promise<[Photo, ScannedPuzzle]> {
  const image = Object.assign(new Image(), { src: crop });
  await image.decode();
  const photo = shrunk(image);
  const [columns, side] = [found.puzzle.width + 1, photo.width / found.puzzle.width];
  const crossings = found.crossings.map((_, at): Spot => [
    (at % columns) * side,
    Math.floor(at / columns) * side,
  ]);
  return [photo, { ...found, crossings }];
}
