import type { Drag, Point } from '../touch/gestures';
import { cellBeside, range, type Shape } from './geometry';

/** A drag across cells. A second finger cancels it. */
export interface Stroke {
  enter(cell: number): void;
  /** `strayed` tells that the finger has been off the board. */
  end(strayed: boolean): void;
  cancel(): void;
}

/** How far a stroke must reach into a cell, as a share of its side. */
const GRAZE = 0.12;

/** Turns a finger's way over `grid` into the cells that it enters, the first one at once. */
export function trace(
  stroke: Stroke,
  start: Point,
  grid: Element,
  shape: Shape,
  reaches: (cell: number) => boolean,
): Drag {
  let last: number | null = null;
  let strayed = false;
  function visit({ x, y }: Point, box: DOMRect): void {
    const size = box.width / shape.width;
    const [column, row] = [Math.floor((x - box.left) / size), Math.floor((y - box.top) / size)];
    const cell = cellBeside(shape, 0, column, row);
    strayed ||= cell === null || !reaches(cell);
    // A finger that only grazes a neighbour does not take it.
    const depth = (along: number): number => 0.5 - Math.abs(((along / size) % 1) - 0.5);
    if (last !== null && Math.min(depth(x - box.left), depth(y - box.top)) < GRAZE) return;
    if (cell !== null && cell !== last && reaches(cell)) stroke.enter((last = cell));
  }
  visit(start, grid.getBoundingClientRect());
  return {
    // A quick finger skips cells between two events, so the line between them is walked.
    move(to, from) {
      const box = grid.getBoundingClientRect();
      const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4);
      for (const share of range(steps).map((index) => (index + 1) / steps)) {
        visit({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, box);
      }
    },
    end: () => stroke.end(strayed),
    cancel: () => stroke.cancel(),
  };
}
