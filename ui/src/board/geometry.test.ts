import { expect, test } from 'vitest';
import { enclosedPath, HOLE, isHole, linePath, nextCell, regionSizes, wallPath } from './geometry';

const ring = { width: 3, height: 3, regions: [0, 0, 0, 0, HOLE, 1, 0, 1, 1] };
const edges = (path) => path.match(/M[^M]+/g);

test('a hole has a wall all round it, and no faint line', () => {
  const around = ['M1 1h1', 'M1 1v1', 'M2 1v1', 'M1 2h1'];
  expect(edges(wallPath(ring))).toEqual(expect.arrayContaining(around));
  expect(edges(linePath(ring)).filter((edge) => around.includes(edge))).toEqual([]);
});

test('the outline leaves out a corner that is a hole', () => {
  const hook = { width: 2, height: 2, regions: [HOLE, 0, 0, 0] };
  expect(edges(wallPath(hook))).toHaveLength(8);
  expect(wallPath(hook)).not.toContain('M0 0');
});

test('only a hole within the board is shaded', () => {
  expect(edges(enclosedPath(ring))).toEqual(['M1 1h1v1h-1z']);
  expect(enclosedPath({ ...ring, regions: ring.regions.with(1, HOLE) })).toBe('');
});

test('holes make no region', () => {
  expect(regionSizes(ring)).toEqual([5, 5, 5, 5, 0, 3, 5, 3, 3]);
});

test('a step passes over holes, and stops at the edge', () => {
  const isCell = (cell) => !isHole(ring, cell);
  expect(nextCell(ring, 3, [1, 0], isCell)).toBe(5);
  expect(nextCell(ring, 5, [1, 0], isCell)).toBeNull();
});
