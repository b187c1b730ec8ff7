import { SIZES, type Level, type Recipe } from '../generated/api';

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert', 'beyond'];

/** Whether the generator makes this level in one of the `SIZES`. */
export function isOnOffer({ width, height, level, bigger }: Recipe): boolean {
  const size = SIZES.find((other) => other.width === width && other.height === height);
  return level !== 'beyond' || Boolean(size?.master[bigger ? 'bigger' : 'classic']);
}

/** The recipe itself, or its level with classic regions, on a larger board if need be. */
export function nearestOnOffer(recipe: Recipe): Recipe | undefined {
  const classic = { ...recipe, bigger: false };
  const resized = SIZES.map(({ width, height }) => ({ ...classic, width, height }));
  return [recipe, classic, ...resized].find(isOnOffer);
}
