import { HOLE, type Shape } from '../board/geometry';
import { MASTER_CELLS, OUTLINES, SIZES } from '../generated/api';
import type { BoardShape, Category, Level, Recipe } from '../generated/api';

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert', 'beyond'];

/** A recipe for a rectangle, or for the outline `shape`. */
export type Kind = Recipe & { shape?: BoardShape | null };

type Size = Pick<Recipe, 'width' | 'height'>;

/** A shape as one region, in each size that suits it. */
function outlinesOf(shape: BoardShape): Shape[] {
  return OUTLINES.filter((it) => it.shape === shape).flatMap(({ sizes }) =>
    sizes.map(({ side, places }) => ({
      width: side,
      height: side,
      regions: [...places].map((place) => (place === '#' ? HOLE : 0)),
    })),
  );
}

/** The holes of a shape in this size, if the size suits it. */
function holesIn(shape: BoardShape, { width, height }: Size): number | undefined {
  const outline = outlinesOf(shape).find((it) => it.width === width && it.height === height);
  return outline?.regions.filter((region) => region === HOLE).length;
}

/** The sizes that suit a shape, or the usual ones of a rectangle. */
export function sizesOf(shape?: BoardShape | null): Size[] {
  return shape ? outlinesOf(shape).map(({ width, height }) => ({ width, height })) : SIZES;
}

/** Whether the generator makes this level in this size. */
export function isOnOffer({ width, height, level, bigger, shape }: Kind): boolean {
  const holes = shape ? holesIn(shape, { width, height }) : 0;
  const fewest = level === 'beyond' ? MASTER_CELLS[bigger ? 'bigger' : 'classic'] : 0;
  return holes !== undefined && width * height - holes >= fewest;
}

/**
 * The kind itself, or the same in the nearest size that can be made. The player's choice stays as
 * it was made, so it holds again at another level or with another shape.
 */
export function nearestOnOffer(kind: Kind): Kind {
  const distance = ({ width, height }: Size): number =>
    Math.hypot(width - kind.width, height - kind.height);
  const resized = sizesOf(kind.shape).map((size) => ({ ...kind, ...size }));
  return [kind, ...resized.sort((a, b) => distance(a) - distance(b))].find(isOnOffer) ?? kind;
}

/** A shape's outline, at the nearest side that suits it. */
export function outlineOf(shape: BoardShape, side: number): Shape {
  return outlinesOf(shape).reduce((best, other) =>
    Math.abs(other.width - side) <= Math.abs(best.width - side) ? other : best,
  );
}

/** The shape of the gallery that has this size and so many holes, if there is one. */
export function shapeLike(kind: Category): BoardShape | null {
  const fits = ({ shape }: { shape: BoardShape }): boolean =>
    holesIn(shape, kind) === (kind.holes ?? 0);
  return OUTLINES.find(fits)?.shape ?? null;
}
