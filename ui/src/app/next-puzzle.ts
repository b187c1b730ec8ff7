import type { Proper, Settings } from '../generated/api';
import { jobs, randomSeed } from './jobs';
import { nearestOnOffer } from './offer';

export type Wish = Pick<Settings, 'recipe' | 'stars'>;

let next: { key: string; proper: Promise<Proper | null> } | null = null;

async function make({ recipe, stars }: Wish): Promise<Proper | null> {
  const job = {
    type: 'generate',
    recipe: nearestOnOffer(recipe),
    stars,
    seed: randomSeed(),
  } as const;
  return (await jobs.run('play', job)).proper;
}

function keyOf({ recipe, stars }: Wish): string {
  return [recipe.width, recipe.height, recipe.level, recipe.bigger, stars].join();
}

/** Makes one puzzle ahead, unless one of this kind is waiting. Nobody asked, so it fails quietly. */
export function prepareNext(wish: Wish): void {
  if (next?.key !== keyOf(wish)) next = { key: keyOf(wish), proper: make(wish).catch(() => null) };
}

export async function takeNext(wish: Wish): Promise<Proper | null> {
  const waiting = next?.key === keyOf(wish) ? next.proper : null;
  next = null;
  return (await waiting) ?? make(wish);
}
