<!--
@component
A board that knows no rules. It fills its parent, which must have a size of its own.
-->
<script lang="ts" module>
  import type { Shape } from './geometry';

  /** A drag across cells, for drawing. A second finger cancels it. */
  export interface Stroke {
    enter(cell: number): void;
    end(): void;
    cancel(): void;
  }

  export interface BoardPuzzle extends Shape {
    givens: readonly number[];
  }

  export const ARROWS: Record<string, [number, number] | undefined> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/i18n.svelte';
  import { cellBeside, range, regionSizes } from './geometry';
  import type { Drag, Point } from '../touch/gestures';
  import Highlights from './Highlights.svelte';
  import type { Marks } from './marks';
  import { noteLayout } from './note-layout';
  import RegionTints from './RegionTints.svelte';
  import Rows from './Rows.svelte';
  import Viewport from './Viewport.svelte';
  import Walls from './Walls.svelte';

  interface Props {
    puzzle: BoardPuzzle;
    /** Every cell's number, clues included; 0 is empty. */
    numbers?: readonly number[];
    /** A `DigitSet` a cell. */
    notes?: readonly number[];
    marks?: Marks;
    /** A pastel a region, or null to leave it white. */
    tints?: readonly (number | null)[];
    /** Follows taps and the keyboard's focus. */
    selected?: number | null;
    showSelection?: boolean;
    /** Notes of this number are lit. */
    lit?: number;
    zoom?: number;
    /** Shows the column letters and row numbers. */
    labels?: boolean;
    /** Cells to keep in view when zoomed; by default the selected one. */
    reveal?: readonly number[];
    /** A tap, or Enter or Space on a cell. */
    onTap?: (cell: number) => void;
    /** Makes one-finger drags draw instead of pan. The first cell is entered at once. */
    onStroke?: () => Stroke;
    /** SVG drawn over the cells, in units of one cell. */
    overlay?: Snippet;
    /** The same, on the paper beneath the cells. */
    underlay?: Snippet;
  }

  let {
    puzzle: given,
    numbers,
    notes = [],
    marks = {},
    tints = [],
    selected = $bindable(null),
    showSelection = true,
    lit = 0,
    zoom = $bindable(1),
    labels = false,
    reveal,
    onTap,
    onStroke,
    overlay,
    underlay,
  }: Props = $props();

  /** How far a stroke must reach into a cell, as a share of its side. */
  const GRAZE = 0.12;

  let grid: HTMLElement;
  // A prop is read anew whenever its source changes; this changes only with the puzzle.
  const puzzle = $derived(given);
  const sizes = $derived(regionSizes(puzzle));
  const layout = $derived(noteLayout(Math.max(...sizes)));
  const board = $derived({
    puzzle,
    sizes,
    layout,
    numbers: numbers ?? puzzle.givens,
    notes,
    marks,
    selected,
    showSelection,
    editable: onStroke !== undefined,
  });

  function cellOf(target: EventTarget | null): number | null {
    const index = (target as Element | null)?.closest<HTMLElement>('[data-index]')?.dataset.index;
    return index === undefined ? null : Number(index);
  }

  function focusCell(cell: number): void {
    selected = cell;
    grid.querySelector<HTMLElement>(`[data-index="${cell}"]`)?.focus({ preventScroll: true });
  }

  function tap(target: EventTarget | null): void {
    const cell = cellOf(target);
    if (cell === null) return;
    focusCell(cell);
    onTap?.(cell);
  }

  /** Moves the selection and the focus, stopping at the edge. */
  export function step(dx: number, dy: number): void {
    focusCell(selected === null ? 0 : (cellBeside(puzzle, selected, dx, dy) ?? selected));
  }

  function onkeydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      event.preventDefault();
      step(...arrow);
    } else if (event.key === ' ' || event.key === 'Enter') {
      event.preventDefault();
      tap(event.target);
    }
  }

  function draw(stroke: Stroke, start: Point): Drag {
    let last: number | null = null;
    function visit({ x, y }: Point): void {
      const box = grid.getBoundingClientRect();
      const size = box.width / puzzle.width;
      const [column, row] = [Math.floor((x - box.left) / size), Math.floor((y - box.top) / size)];
      const cell = cellBeside(puzzle, 0, column, row);
      // A finger that only grazes a neighbour does not take it.
      const depth = (along: number): number => 0.5 - Math.abs(((along / size) % 1) - 0.5);
      if (last !== null && Math.min(depth(x - box.left), depth(y - box.top)) < GRAZE) return;
      if (cell !== null && cell !== last) stroke.enter((last = cell));
    }
    visit(start);
    return {
      // A quick finger skips cells between two events, so the line between them is walked.
      move(to, from) {
        const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4);
        for (const share of range(steps).map((index) => (index + 1) / steps)) {
          visit({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
        }
      },
      end: () => stroke.end(),
      cancel: () => stroke.cancel(),
    };
  }
</script>

<div class="frame">
  <Viewport
    columns={puzzle.width}
    rows={puzzle.height}
    bind:zoom
    {labels}
    reveal={reveal ?? (selected === null ? [] : [selected])}
    onTap={tap}
    onDrag={onStroke && ((start) => draw(onStroke(), start))}
  >
    <div class="board" style:--note-size={layout.fontSize}>
      <svg viewBox="0 0 {puzzle.width} {puzzle.height}" aria-hidden="true">
        <rect width={puzzle.width} height={puzzle.height} fill="var(--cell)" />
        <RegionTints shape={puzzle} {tints} />
        {@render underlay?.()}
        <Highlights {board} {lit} />
      </svg>
      <div
        role="grid"
        tabindex="-1"
        aria-label={t('board-label', { width: puzzle.width, height: puzzle.height })}
        bind:this={grid}
        {onkeydown}
        onfocusin={(event) => (selected = cellOf(event.target) ?? selected)}
      >
        <Rows {board} />
      </div>
      <svg viewBox="0 0 {puzzle.width} {puzzle.height}" aria-hidden="true">
        <Walls shape={puzzle} />
        {@render overlay?.()}
      </svg>
    </div>
  </Viewport>
</div>

<style>
  .frame {
    position: relative;
    width: 100%;
    height: 100%;
    isolation: isolate;
  }

  .board {
    --wall-width: clamp(2px, calc(var(--size) / 12), 6px);
    position: relative;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
</style>
