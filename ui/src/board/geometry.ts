/** The part of a puzzle that its drawing needs. `regions` has a label a cell, row by row. */
export interface Shape {
  width: number;
  height: number;
  regions: readonly number[];
}

/** The label of a place that is no part of a shaped board. */
export const HOLE = -1;

/** In the editor, the label of the cells that are in no region yet. */
export const NO_REGION = -2;

export function isHole({ regions }: Shape, cell: number): boolean {
  return regions[cell] === HOLE;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

/** A cell's column and row. */
export function placeOf({ width }: Pick<Shape, 'width'>, cell: number): { x: number; y: number } {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function cellName({ width }: Pick<Shape, 'width'>, cell: number): string {
  return `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;
}

function cellsOfRegion({ regions }: Shape, region: number | undefined): number[] {
  return range(regions.length).filter((cell) => regions[cell] === region);
}

/** The cells of the region that `cell` lies in. */
export function regionAround(shape: Shape, cell: number): number[] {
  return cellsOfRegion(shape, shape.regions[cell]);
}

/** For each cell, the size of its region. */
export function regionSizes({ regions }: Shape): number[] {
  const sizes = new Map<number, number>();
  for (const region of regions) sizes.set(region, (sizes.get(region) ?? 0) + 1);
  sizes.delete(HOLE);
  return regions.map((region) => sizes.get(region) ?? 0);
}

/** The cell so many columns and rows away, or null past the edge. */
export function cellBeside(shape: Shape, cell: number, dx: number, dy: number): number | null {
  const [x, y] = [(cell % shape.width) + dx, Math.floor(cell / shape.width) + dy];
  return x >= 0 && x < shape.width && y >= 0 && y < shape.height ? y * shape.width + x : null;
}

/** The next cell in a direction that `takes` accepts, or null if there is none. */
export function nextCell(
  shape: Shape,
  from: number,
  [dx, dy]: [number, number],
  takes: (cell: number) => boolean,
): number | null {
  const cell = cellBeside(shape, from, dx, dy);
  return cell === null || takes(cell) ? cell : nextCell(shape, cell, [dx, dy], takes);
}

/** The numbers in a `DigitSet`, whose lowest bit is the number 1. */
export function digitsOf(set: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => set & digitBit(digit));
}

export function digitBit(digit: number): number {
  return 1 << (digit - 1);
}

/** An SVG path, in units of one cell, of the cell edges that part two chosen labels. */
function edgePath(shape: Shape, chosen: (one: number, other: number) => boolean): string {
  const at = (x: number, y: number): number =>
    shape.regions[cellBeside(shape, 0, x, y) ?? -1] ?? HOLE;
  const edges = range(shape.height + 1).flatMap((y) =>
    range(shape.width + 1).map(
      (x) =>
        (chosen(at(x - 1, y), at(x, y)) ? `M${x} ${y}v1` : '') +
        (chosen(at(x, y - 1), at(x, y)) ? `M${x} ${y}h1` : ''),
    ),
  );
  return edges.join('');
}

/** The outline, and the walls between regions. */
export function wallPath(shape: Shape): string {
  return edgePath(shape, (one, other) => one !== other);
}

/** The faint lines within regions. */
export function linePath(shape: Shape): string {
  return edgePath(shape, (one, other) => one === other && one !== HOLE);
}

/** The board's area. */
export function paperPath(shape: Shape): string {
  return pathOver(shape, (cell) => !isHole(shape, cell));
}

/** The holes that the board lies all round. */
export function enclosedPath(shape: Shape): string {
  const holes = range(shape.regions.length).filter((cell) => isHole(shape, cell));
  const around = (cell: number): (number | null)[] =>
    [-1, 1].flatMap((step) => [cellBeside(shape, cell, step, 0), cellBeside(shape, cell, 0, step)]);
  const open = new Set(holes.filter((cell) => around(cell).includes(null)));
  for (const cell of open) {
    for (const next of around(cell)) if (next !== null && isHole(shape, next)) open.add(next);
  }
  return pathOver(shape, (cell) => isHole(shape, cell) && !open.has(cell));
}

/** An SVG path that draws `figure` from the top left of each chosen cell; by default it fills it. */
export function pathOver(
  { width, regions }: Shape,
  chosen: (cell: number) => boolean,
  figure = 'h1v1h-1z',
): string {
  return regions
    .map((_, cell) => (chosen(cell) ? `M${cell % width} ${Math.floor(cell / width)}${figure}` : ''))
    .join('');
}
