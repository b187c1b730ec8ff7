import type { Proper, Settings } from '../generated/api';
import { jobs, randomSeed } from './jobs';
import { nearestOnOffer } from './offer';

export type Wish = Pick<Settings, 'recipe' | 'shape' | 'stars'>;

let next: { key: string; proper: Promise<Proper | null>; work: AbortController } | null = null;

async function make({ recipe, shape, stars }: Wish, signal?: AbortSignal): Promise<Proper | null> {
  const job = {
    type: 'generate',
    recipe: nearestOnOffer({ ...recipe, shape }),
    shape,
    stars,
    seed: randomSeed(),
  } as const;
  return (await jobs.run('play', job, signal)).proper;
}

function keyOf({ recipe, shape, stars }: Wish): string {
  return [recipe.width, recipe.height, recipe.level, recipe.bigger, shape, stars].join();
}

/** Makes one puzzle ahead, unless one of this kind is waiting. Nobody asked, so it fails quietly. */
export function prepareNext(wish: Wish): void {
  if (next?.key === keyOf(wish)) return;
  // A slider passes many sizes.
  next?.work.abort();
  const work = new AbortController();
  next = { key: keyOf(wish), proper: make(wish, work.signal).catch(() => null), work };
}

export async function takeNext(wish: Wish): Promise<Proper | null> {
  const waiting = next?.key === keyOf(wish) ? next.proper : null;
  next = null;
  return (await waiting) ?? make(wish);
}
