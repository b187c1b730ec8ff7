<!--
@component
A board that knows no rules. It fills its parent, which must have a size of its own.
-->
<script lang="ts" module>
  import type { Shape } from './geometry';
  import type { Stroke } from './strokes';

  export type { Stroke };

  export interface BoardPuzzle extends Shape {
    givens: readonly number[];
  }

  /** For a screen that selects several cells. The board then only reports, and selects nothing. */
  export interface Selector {
    readonly cells: readonly number[];
    /** A tap, with null for one beside the board. */
    tap(cell: number | null, adding: boolean): void;
    /** The keyboard has reached a cell. */
    reach(cell: number, adding: boolean): void;
    sweep(adding: boolean): Stroke;
  }

  export const ARROWS: Record<string, [number, number] | undefined> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../i18n/i18n.svelte';
  import type { Drag, Point } from '../touch/gestures';
  import Colours from './Colours.svelte';
  import { cellBeside, placeOf, regionSizes } from './geometry';
  import Highlights from './Highlights.svelte';
  import Landing from './Landing.svelte';
  import type { Marks } from './marks';
  import { noteLayout } from './note-layout';
  import RegionTints from './RegionTints.svelte';
  import Rows from './Rows.svelte';
  import SelectionRing from './SelectionRing.svelte';
  import { trace } from './strokes';
  import Sweep from './Sweep.svelte';
  import Viewport, { type Framing } from './Viewport.svelte';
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
    /** The player's colour for each cell, or 0. */
    colours?: readonly number[];
    /** Follows taps and the keyboard's focus, unless there is a `selector`. */
    selected?: number | null;
    selector?: Selector;
    showSelection?: boolean;
    /** Lights the cells that the selected one sees. */
    lightSelection?: boolean;
    /** This number is lit, as a note too. */
    lit?: number;
    /** Numbers land and tints sweep in. At the `finish` the regions take their full colours. */
    lively?: boolean;
    finish?: boolean;
    /** Pales tints and colours, so that only the marks stand out. */
    plain?: boolean;
    zoom?: number;
    /** The spot of a zoomed board, in cells, that is in the middle of the view. */
    centre?: Point | null;
    framing?: Framing;
    /** Shows the column letters and row numbers. */
    labels?: boolean;
    /** Cells to bring into view when zoomed, each time that they change. */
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
    colours = [],
    selected = $bindable(null),
    selector,
    showSelection = true,
    lightSelection = false,
    lit = 0,
    lively = false,
    finish = false,
    plain = false,
    zoom = $bindable(1),
    centre = $bindable(null),
    framing,
    labels = false,
    reveal = [],
    onTap,
    onStroke,
    overlay,
    underlay,
  }: Props = $props();

  let grid: HTMLElement;
  let viewport: Viewport;
  let landing = $state<Landing>();
  let movingFocus = false;
  let landedOn = $state(0);
  // A prop is read anew whenever its source changes; this changes only with the puzzle.
  const puzzle = $derived(given);
  const sizes = $derived(regionSizes(puzzle));
  const layout = $derived(noteLayout(Math.max(...sizes)));
  const shown = $derived(numbers ?? puzzle.givens);
  const chosen = $derived(selector?.cells ?? (selected === null ? [] : [selected]));
  const board = $derived({
    puzzle,
    sizes,
    layout,
    numbers: shown,
    notes,
    marks,
    colours,
    selection: showSelection ? chosen : [],
    cursor: chosen.at(-1) ?? 0,
    editable: onStroke !== undefined,
  });

  const elementOf = (cell: number): HTMLElement | undefined =>
    grid.children[Math.floor(cell / puzzle.width)]?.children[cell % puzzle.width] as HTMLElement;

  function cellOf(target: EventTarget | null): number | null {
    const index = (target as Element | null)?.closest<HTMLElement>('[data-index]')?.dataset.index;
    return index === undefined ? null : Number(index);
  }

  function focusCell(cell: number): void {
    movingFocus = true;
    elementOf(cell)?.focus({ preventScroll: true });
    movingFocus = false;
  }

  function reach(cell: number, adding: boolean): void {
    if (selector) selector.reach(cell, adding);
    else selected = cell;
    viewport.show([cell]);
  }

  function tap(target: EventTarget | null, adding: boolean, byFinger = false): void {
    const cell = cellOf(target);
    // A finger has no use for the keyboard's focus, and moving that restyles the page twice.
    if (byFinger) (document.activeElement as HTMLElement | null)?.blur();
    else if (cell !== null) focusCell(cell);
    if (selector) return selector.tap(cell, adding);
    if (cell === null) return;
    selected = cell;
    onTap?.(cell);
  }

  /** Moves the selection and the focus, stopping at the edge. */
  export function step(dx: number, dy: number, adding = false): void {
    const from = chosen.at(-1) ?? cellOf(document.activeElement);
    const cell = from === null ? 0 : (cellBeside(puzzle, from, dx, dy) ?? from);
    focusCell(cell);
    reach(cell, adding);
  }

  /** Scrolls a zoomed board to the first of `cells`, unless one of them is in view. */
  export function show(cells: readonly number[]): void {
    viewport.show(cells);
  }

  /** The zoom at which the board covers its space. */
  export function coveringZoom(): number {
    return viewport.coveringZoom();
  }

  function onkeydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      event.preventDefault();
      step(...arrow);
    } else if (event.key === ' ' || event.key === 'Enter') {
      event.preventDefault();
      tap(event.target, false);
    }
  }

  function onfocusin({ target }: FocusEvent): void {
    const cell = cellOf(target);
    // Focus that a sheet or a hint hands back must not undo a deselection.
    const byKeyboard = !selector || (target as Element).matches(':focus-visible');
    if (cell !== null && !movingFocus && byKeyboard && !chosen.includes(cell)) reach(cell, false);
  }

  function drag(start: Point, adding: boolean, mayPan: boolean): Drag | undefined {
    const stroke = onStroke?.() ?? (mayPan ? undefined : selector?.sweep(adding));
    return stroke && trace(stroke, start, grid, puzzle);
  }

  let before = untrack(() => shown);
  $effect.pre(() => {
    const [old, now] = [before, (before = shown)];
    const cell = lively ? now.findIndex((number, at) => number > 0 && number !== old[at]) : -1;
    if (cell < 0) return;
    landedOn = cell;
    untrack(() => landing?.land(now[cell] ?? 0, placeOf(puzzle, cell), !!marks[cell]?.mistake));
  });
</script>

<div class="frame">
  <Viewport
    bind:this={viewport}
    columns={puzzle.width}
    rows={puzzle.height}
    bind:zoom
    bind:centre
    {framing}
    {labels}
    {reveal}
    pivot={chosen.at(-1)}
    onTap={tap}
    onDrag={(start, adding) => drag(start, adding, zoom > 1 && !adding)}
    onHold={(start) => (selector && zoom > 1 ? drag(start, false, false) : undefined)}
  >
    <div class={['board', { vivid: finish, hushed: plain }]} style:--note-size={layout.fontSize}>
      <svg viewBox="0 0 {puzzle.width} {puzzle.height}" aria-hidden="true">
        <rect width={puzzle.width} height={puzzle.height} fill="var(--cell)" />
        <g class={{ plain }}>
          <RegionTints shape={puzzle} {tints} />
          {#if lively}<Sweep shape={puzzle} {tints} flooded={finish} origin={landedOn} />{/if}
          <Colours shape={puzzle} {colours} />
        </g>
        {@render underlay?.()}
        <Highlights {board} {lit} {lightSelection} />
      </svg>
      <div
        role="grid"
        tabindex="-1"
        aria-label={t('board-label', { width: puzzle.width, height: puzzle.height })}
        aria-multiselectable={selector && true}
        bind:this={grid}
        {onkeydown}
        {onfocusin}
      >
        <Rows {board} />
      </div>
      <svg viewBox="0 0 {puzzle.width} {puzzle.height}" aria-hidden="true">
        <Walls shape={puzzle} />
        <SelectionRing shape={puzzle} cells={board.selection} />
        {@render overlay?.()}
      </svg>
      {#if lively}<Landing bind:this={landing} />{/if}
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

  /* The selection must not pass for one of the marks. */
  .hushed {
    --light-selected: transparent;
    --ring: var(--muted);
  }

  .plain {
    opacity: 0.2;
  }
</style>
