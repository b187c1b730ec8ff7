import { session } from '../app/session.svelte';
import type { Guide } from '../generated/api';
import type { Shape } from './geometry';

/** What the rules say of each cell, asked of the engine once a puzzle, so that a tap never waits. */
class PendingGuide {
  current = $state.raw<Guide | null>(null);

  constructor({ width, height, regions }: Shape) {
    const puzzle = { width, height, regions: [...regions], givens: regions.map(() => 0) };
    queueMicrotask(async () => {
      this.current = (await session.ask({ type: 'guide', puzzle })).guide;
    });
  }
}

const guides = new WeakMap<Shape, PendingGuide>();

export function guideOf(shape: Shape): PendingGuide {
  const guide = guides.get(shape) ?? new PendingGuide(shape);
  guides.set(shape, guide);
  return guide;
}
