/** The part of a puzzle that its drawing needs. `regions` has a label a cell, row by row. */
export interface Shape {
  width: number;
  height: number;
  regions: readonly number[];
}

/** In the editor, the label of the cells that are in no region yet. */
export const NO_REGION = -1;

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
  return regions.map((region) => sizes.get(region) ?? 0);
}

/** The cell so many columns and rows away, or null past the edge. */
export function cellBeside(shape: Shape, cell: number, dx: number, dy: number): number | null {
  const [x, y] = [(cell % shape.width) + dx, Math.floor(cell / shape.width) + dy];
  return x >= 0 && x < shape.width && y >= 0 && y < shape.height ? y * shape.width + x : null;
}

/** The numbers in a `DigitSet`, whose lowest bit is the number 1. */
export function digitsOf(set: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => set & digitBit(digit));
}

export function digitBit(digit: number): number {
  return 1 << (digit - 1);
}

/** An SVG path, in units of one cell, of the outline and the walls between regions. */
export function wallPath({ width, height, regions }: Shape): string {
  const walls = regions.map((region, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const right = x + 1 < width && regions[cell + 1] !== region ? `M${x + 1} ${y}v1` : '';
    const below = y + 1 < height && regions[cell + width] !== region ? `M${x} ${y + 1}h1` : '';
    return right + below;
  });
  return `M0 0H${width}V${height}H0Z${walls.join('')}`;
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

/** An SVG path of the faint lines between all cells. */
export function linePath({ width, height }: Shape): string {
  const columns = range(width - 1).map((x) => `M${x + 1} 0V${height}`);
  return [...columns, ...range(height - 1).map((y) => `M0 ${y + 1}H${width}`)].join('');
}
