import { SIZES, type Level, type Recipe } from '../generated/api';

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert', 'beyond'];

/** Whether the generator makes this level in one of the `SIZES`. */
export function isOnOffer({ width, height, level, bigger }: Recipe): boolean {
  const size = SIZES.find((other) => other.width === width && other.height === height);
  return level !== 'beyond' || Boolean(size?.master[bigger ? 'bigger' : 'classic']);
}

/**
 * The recipe itself, or its level on the smallest board that has it. The player's choice stays as
 * it was made, so it holds again at another level.
 */
export function nearestOnOffer(recipe: Recipe): Recipe {
  const resized = SIZES.map(({ width, height }) => ({ ...recipe, width, height }));
  return [recipe, ...resized].find(isOnOffer) ?? recipe;
}
