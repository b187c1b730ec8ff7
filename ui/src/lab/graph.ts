import { cellName, range } from '../board/geometry';
import type { Point } from '../touch/gestures';
import type { LabEdgeLayer, PuzzleDraft } from '../generated/api';
import { t } from '../i18n/i18n.svelte';

export type Edge = LabEdgeLayer['edges'][number];

/** Where the graph's vertices stand, in cells: the board, and the palette in a row below it. */
export class GraphPlan {
  readonly columns: number;
  readonly rows: number;
  /** The board's first column: a palette may be wider than a narrow board. */
  readonly inset: number;
  readonly points: Point[];

  constructor(
    readonly puzzle: PuzzleDraft,
    paletteSize: number,
  ) {
    const { width, height, givens } = puzzle;
    this.columns = Math.max(width, paletteSize);
    this.rows = height + 1.25;
    this.inset = (this.columns - width) / 2;
    this.points = [
      ...range(givens.length).map((cell) => ({
        x: this.inset + (cell % width) + 0.5,
        y: Math.floor(cell / width) + 0.5,
      })),
      ...range(paletteSize).map((index) => ({
        x: ((index + 0.5) * this.columns) / paletteSize,
        y: this.rows - 0.5,
      })),
    ];
  }

  /** The number that a palette vertex stands for, or 0 for a cell. */
  paletteNumber(vertex: number): number {
    return Math.max(vertex - this.puzzle.givens.length + 1, 0);
  }

  name(vertex: number): string {
    const number = this.paletteNumber(vertex);
    return number > 0 ? t('lab-palette-vertex', { number }) : cellName(this.puzzle, vertex);
  }

  /** An SVG path. A long edge bends, so that it does not hide behind the vertices on its way. */
  path(edges: readonly Edge[]): string {
    const curves = edges.map((ends) => {
      const [a, b] = ends.map((vertex) => this.points[vertex]);
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const length = Math.hypot(dx, dy);
      const bend = length < 1.5 ? 0 : 0.95 / length;
      const middle = `${(a.x + b.x) / 2 + dy * bend} ${(a.y + b.y) / 2 - dx * bend}`;
      return `M${a.x} ${a.y}Q${middle} ${b.x} ${b.y}`;
    });
    return curves.join('');
  }
}

/** The vertices that `edges` join to `vertex`. */
export function joinedTo(vertex: number, edges: readonly Edge[]): number[] {
  return edges.flatMap(([a, b]) => (a === vertex ? [b] : b === vertex ? [a] : []));
}
