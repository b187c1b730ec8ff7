<!--
@component
A board that knows no rules. It fills its parent, which must have a size of its own.

It is drawn in layers, so that a change repaints only its own: the paper, the discs of the lit
number, the ink, the walls and the selection.
-->
<script lang="ts" module>
  import type { Stroke } from './strokes';

  export type { Stroke };

  /** For a screen that selects several cells. The board then only reports, and selects nothing. */
  export interface Selector {
    readonly cells: readonly number[];
    /** A tap, with null for one beside the board. */
    tap(cell: number | null, adding: boolean): void;
    /** The keyboard has reached a cell. */
    reach(cell: number, adding: boolean): void;
    /** A drag, which may begin with a finger that has stayed in one place. */
    sweep(adding: boolean, held: boolean): Stroke;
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
  import type { Drag, Point } from '../touch/gestures';
  import Cells from './Cells.svelte';
  import Colours from './Colours.svelte';
  import { isHole, nextCell, paperPath, regionSizes } from './geometry';
  import Ink from './Ink.svelte';
  import Landing from './Landing.svelte';
  import { looksOf, type BoardPuzzle, type Look } from './look';
  import type { Marks } from './marks';
  import Matches from './Matches.svelte';
  import { noteLayout } from './note-layout';
  import RegionTints from './RegionTints.svelte';
  import Rings from './Rings.svelte';
  import { trace } from './strokes';
  import Sweep from './Sweep.svelte';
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
    /** The player's colour for each cell, or 0. */
    colours?: readonly number[];
    /** Follows taps and the keyboard's focus, unless there is a `selector`. */
    selected?: number | null;
    selector?: Selector;
    showSelection?: boolean;
    /** This number gets a disc, as a note too. */
    lit?: number;
    /** Numbers land and tints sweep in. At the `finish` the regions take their full colours. */
    lively?: boolean;
    finish?: boolean;
    /** Pales tints and colours, so that only the marks stand out. */
    plain?: boolean;
    zoom?: number;
    /** The spot of a zoomed board, in cells, that is in the middle of the view. */
    centre?: Point | null;
    /** Pixels at the bottom that something lies over. The board can be scrolled clear of it. */
    covered?: number;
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
    lit = 0,
    lively = false,
    finish = false,
    plain = false,
    zoom = $bindable(1),
    centre = $bindable(null),
    covered,
    labels = false,
    reveal = [],
    onTap,
    onStroke,
    overlay,
    underlay,
  }: Props = $props();

  let paper: Element;
  let cells: Cells;
  let viewport: Viewport;
  let movingFocus = false;
  // A prop is read anew whenever its source changes; this changes only with the puzzle.
  const puzzle = $derived(given);
  const largest = $derived(Math.max(...regionSizes(puzzle)));
  const chosen = $derived(selector?.cells ?? (selected === null ? [] : [selected]));
  const selection = $derived(showSelection ? chosen : []);
  const editable = $derived(onStroke !== undefined);
  /** Only the editor reaches a hole, to fill it again. */
  const reaches = $derived((cell: number) => editable || !isHole(puzzle, cell));
  const first = $derived(puzzle.regions.findIndex((_, cell) => reaches(cell)));

  let last: { puzzle?: BoardPuzzle; looks: Look[] } = { looks: [] };
  const looks = $derived.by(() => {
    const contents = { puzzle, numbers: numbers ?? puzzle.givens, notes, colours, marks };
    last = { puzzle, looks: looksOf(contents, last.puzzle === puzzle ? last.looks : []) };
    return last.looks;
  });
  let landedOn = $state(0);

  function cellOf(target: EventTarget | null): number | null {
    const index = (target as Element | null)?.closest<HTMLElement>('[data-index]')?.dataset.index;
    return index === undefined ? null : Number(index);
  }

  function focusCell(cell: number): void {
    movingFocus = true;
    cells.elementOf(cell)?.focus({ preventScroll: true });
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

  /** Moves the selection and the focus over any holes, stopping at the edge. */
  export function step(dx: number, dy: number, adding = false): void {
    const from = chosen.at(-1) ?? cellOf(document.activeElement);
    const cell = from === null ? first : (nextCell(puzzle, from, [dx, dy], reaches) ?? from);
    focusCell(cell);
    reach(cell, adding);
  }

  /** Scrolls a zoomed board to the first of `some` cells, unless one of them is in view. */
  export function show(some: readonly number[]): void {
    viewport.show(some);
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

  function drag(start: Point, adding: boolean): Drag | undefined {
    const pans = zoom > 1 && !adding;
    const stroke = onStroke?.() ?? (pans ? undefined : selector?.sweep(adding, false));
    return stroke && trace(stroke, start, paper, puzzle, reaches);
  }
</script>

<div class="frame">
  <Viewport
    bind:this={viewport}
    columns={puzzle.width}
    rows={puzzle.height}
    bind:zoom
    bind:centre
    {covered}
    {labels}
    {reveal}
    pivot={chosen.at(-1)}
    onTap={tap}
    onDrag={drag}
    onHold={(start) =>
      selector && trace(selector.sweep(false, true), start, paper, puzzle, reaches)}
  >
    {#snippet children(size)}
      {const layout = $derived(noteLayout(largest, size))}
      <div
        class={['board', { vivid: finish, hushed: plain }]}
        style:width="{size * puzzle.width}px"
        style:height="{size * puzzle.height}px"
        bind:this={paper}
      >
        <svg viewBox="0 0 {puzzle.width} {puzzle.height}" aria-hidden="true">
          <path d={paperPath(puzzle)} fill="var(--cell)" />
          <g class={{ plain }}>
            <RegionTints shape={puzzle} {tints} />
            {#if lively}<Sweep shape={puzzle} {tints} flooded={finish} origin={landedOn} />{/if}
            <Colours shape={puzzle} {colours} />
          </g>
          {@render underlay?.()}
        </svg>
        <Matches shape={puzzle} {looks} {layout} digit={lit} />
        <Ink shape={puzzle} {looks} {layout} {size} />
        <svg viewBox="0 0 {puzzle.width} {puzzle.height}" aria-hidden="true">
          <Walls shape={puzzle} />
          {@render overlay?.()}
        </svg>
        <Cells
          bind:this={cells}
          shape={puzzle}
          {looks}
          {selection}
          cursor={chosen.at(-1) ?? first}
          {reaches}
          {editable}
          aria-multiselectable={selector && true}
          {onkeydown}
          {onfocusin}
        />
        <Rings shape={puzzle} cells={selection} {size} />
        {#if lively}<Landing shape={puzzle} {looks} bind:cell={landedOn} />{/if}
      </div>
    {/snippet}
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
    --ring: var(--muted);
  }

  .plain {
    opacity: 0.2;
  }
</style>
