<!-- @component Fits a board to the space it is given, and zooms and pans it. -->
<script lang="ts" module>
  export const MAX_ZOOM = 4;
</script>

<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { columnName, placeOf, range } from './geometry';
  import { recognise, type Drag, type Gestures, type Point } from '../touch/gestures';

  interface Props {
    columns: number;
    rows: number;
    /** 1 fits the whole board. */
    zoom: number;
    centre?: Point | null;
    /** Pixels at the bottom that something lies over. The board can be scrolled clear of it. */
    covered?: number;
    labels: boolean;
    /** Cells to bring into view, zooming out if they need it. */
    reveal: readonly number[];
    /** The selected cell, which stays in its place as the size changes. */
    pivot?: number;
    onTap: Gestures['tap'];
    /** May take over a one-finger drag, which otherwise pans. */
    onDrag?: (start: Point, adding: boolean) => Drag | undefined;
    onHold?: (start: Point) => Drag | undefined;
    /** Is given a cell's side in pixels. */
    children: Snippet<[number]>;
  }

  let {
    columns,
    rows,
    zoom = $bindable(),
    centre = $bindable(null),
    covered = 0,
    labels,
    reveal,
    pivot,
    onTap,
    onDrag,
    onHold,
    children,
  }: Props = $props();

  /** The margin around the board, which holds the labels so that showing them moves nothing. */
  const GUTTER = 13;
  /** A pinch that ends below this was only two fingers at rest. */
  const LEAST_ZOOM = 1.15;
  const LARGEST_FITTED_CELL = 112;
  /** From this size on, a cell's notes can be read without zooming. */
  const READABLE_CELL = 30;
  const FINGER = 44;

  let view: HTMLElement;
  let sheet: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let pinch = $state.raw<{ scale: number; from: Point; to: Point; origin: Point } | null>(null);
  /** The spot of the board, in cells, that must lie at a point of the screen after a resize. */
  let anchor: { spot: Point; at: Point } | null = null;

  const fitted = $derived(
    Math.min((width - 2 * GUTTER) / columns, (height - 2 * GUTTER) / rows, LARGEST_FITTED_CELL),
  );
  // Whole pixels keep every line equally sharp.
  const size = $derived(Math.max(Math.floor(fitted * zoom), 1));

  function sheetCorner(): Point {
    const { left, top } = sheet.getBoundingClientRect();
    return { x: left + GUTTER, y: top + GUTTER };
  }

  function spotUnder(point: Point, corner: Point): Point {
    const cellSize = (sheet.offsetWidth - 2 * GUTTER) / columns;
    return { x: (point.x - corner.x) / cellSize, y: (point.y - corner.y) / cellSize };
  }

  const pan: Drag = { move: (to, from) => view.scrollBy(from.x - to.x, from.y - to.y) };

  function preview(scale: number, from: Point, to: Point): void {
    const allowed = Math.min(Math.max(zoom * scale, 1), MAX_ZOOM) / zoom;
    pinch = { scale: allowed, from, to, origin: pinch?.origin ?? sheetCorner() };
  }

  // A pinch is only a transform; the cells are laid out again once, on release.
  function commitPinch(): void {
    if (!pinch) return;
    anchor = { spot: spotUnder(pinch.from, pinch.origin), at: pinch.to };
    zoom = zoom * pinch.scale < LEAST_ZOOM ? 1 : zoom * pinch.scale;
    pinch = null;
    void tick().then(holdAnchor);
  }

  function holdAnchor(): void {
    if (!anchor || !sheet) return;
    const [corner, { spot, at }] = [sheetCorner(), anchor];
    view.scrollBy(corner.x + spot.x * size - at.x, corner.y + spot.y * size - at.y);
    anchor = null;
  }

  /** The slider zooms around the selection if that is in view, and otherwise around the middle. */
  function pivotPoint(): Point {
    const box = view.getBoundingClientRect();
    const [corner, cell] = [sheetCorner(), (sheet.offsetWidth - 2 * GUTTER) / columns];
    if (pivot !== undefined) {
      const place = placeOf({ width: columns }, pivot);
      const [x, y] = [corner.x + (place.x + 0.5) * cell, corner.y + (place.y + 0.5) * cell];
      if (x > box.left && x < box.right && y > box.top && y < box.bottom) return { x, y };
    }
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }

  $effect.pre(() => {
    void zoom;
    untrack(() => {
      if (anchor || !sheet) return;
      const at = pivotPoint();
      anchor = { spot: spotUnder(at, sheetCorner()), at };
      void tick().then(holdAnchor);
    });
  });

  function scrollToShow(positions: number[], scroll: number, visible: number): number {
    const start = Math.min(...positions) * size;
    const end = (Math.max(...positions) + 1) * size + 2 * GUTTER;
    // A cell is judged by its neighbours, so they come along as far as there is room.
    const margin = Math.min(Math.max(visible - (end - start), 0) / 2, size);
    return Math.min(start - margin, Math.max(scroll, end + margin - visible));
  }

  function bringIntoView(cells: readonly number[]): void {
    if ((zoom === 1 && covered === 0) || cells.length === 0 || width === 0) return;
    const xs = cells.map((cell) => cell % columns);
    const ys = cells.map((cell) => Math.floor(cell / columns));
    const room = (positions: number[], visible: number): number =>
      (visible - 2 * GUTTER) / (Math.max(...positions) - Math.min(...positions) + 1);
    const largest = Math.min(room(xs, width), room(ys, view.clientHeight - covered));
    if (cells.length > 1 && largest < size) zoom = Math.max(largest / fitted, 1);
    void tick().then(() => {
      if (!view) return;
      holdAnchor();
      view.scrollTo(
        scrollToShow(xs, view.scrollLeft, view.clientWidth),
        scrollToShow(ys, view.scrollTop - sheet.offsetTop, view.clientHeight - covered) +
          sheet.offsetTop,
      );
    });
  }

  export function show(cells: readonly number[]): void {
    const isInView = (cell: number): boolean => {
      const { x, y } = placeOf({ width: columns }, cell);
      const [left, top] = [x * size + GUTTER - view.scrollLeft, y * size + GUTTER - view.scrollTop];
      return Math.min(left, top, width - left - size, height - covered - top - size) >= 0;
    };
    if (zoom > 1 && !cells.some(isInView)) bringIntoView(cells.slice(0, 1));
  }

  export function coveringZoom(): number {
    const sides = [view.clientWidth / columns, view.clientHeight / rows];
    const [fitting, covering] = [Math.min(...sides), Math.max(...sides)];
    if (fitting >= READABLE_CELL) return 1;
    return Math.min(Math.min(covering - 1, FINGER) / fitting, MAX_ZOOM);
  }

  const scrolled = (): string => `${view.scrollLeft} ${view.scrollTop}`;
  /** An edge may keep the centre from the middle, and that must not move it for good. */
  let restoredTo = '';

  function rememberCentre(): void {
    // While the view is being resized, the browser scrolls it and the player does not.
    if (view.clientWidth !== width || scrolled() === restoredTo) return;
    restoredTo = '';
    const [x, y] = [view.scrollLeft + width / 2, view.scrollTop + view.clientHeight / 2];
    centre = { x: (x - GUTTER) / size, y: (y - GUTTER) / size };
  }

  // The same spot stays in the middle when the phone is turned, or the board comes back.
  $effect(() => {
    if (width === 0) return;
    // The cells must have their size first, or there is nothing to scroll.
    void tick().then(() => {
      if (!view || !centre || zoom === 1) return;
      view.scrollTo(centre.x * size + GUTTER - width / 2, centre.y * size + GUTTER - height / 2);
      restoredTo = scrolled();
    });
  });

  const revealed = $derived(reveal.join());
  $effect(() => {
    void [revealed, covered];
    untrack(() => bringIntoView(reveal));
  });

  const transform = $derived.by(() => {
    if (!pinch) return undefined;
    const { scale, from, to, origin } = pinch;
    const shift = (axis: 'x' | 'y'): number =>
      to[axis] - (origin[axis] - GUTTER) - scale * (from[axis] - (origin[axis] - GUTTER));
    return `translate(${shift('x')}px, ${shift('y')}px) scale(${scale})`;
  });
</script>

<div
  class={['view', { zoomed: zoom > 1 }]}
  data-surface
  bind:this={view}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--size="{size}px"
  style:--gutter="{GUTTER}px"
  style:--covered="{covered}px"
  onscroll={rememberCentre}
  {@attach (element) =>
    recognise(element, {
      tap: (...touch) => onTap(...touch),
      drag: (start, adding) => onDrag?.(start, adding) ?? pan,
      hold: (start) => onHold?.(start),
      pinch: preview,
      pinchEnd: commitPinch,
    })}
>
  <div class="sheet" bind:this={sheet} style:transform>
    {#if labels}
      <div class="ruler columns" aria-hidden="true">
        {#each range(columns) as column (column)}<span>{columnName(column)}</span>{/each}
      </div>
      <div class="ruler rows" aria-hidden="true">
        {#each range(rows) as row (row)}<span>{row + 1}</span>{/each}
      </div>
    {/if}
    <div class="content">{@render children(size)}</div>
  </div>
</div>

<style>
  .view {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    touch-action: none;
    scrollbar-width: none;
  }

  .zoomed {
    overflow: auto;
  }

  .view::-webkit-scrollbar {
    display: none;
  }

  .sheet {
    position: relative;
    display: grid;
    flex: none;
    grid-template: var(--gutter) auto var(--gutter) / var(--gutter) auto var(--gutter);
    margin: auto;
    transform-origin: 0 0;
  }

  .sheet::after {
    content: '';
    position: absolute;
    top: 100%;
    width: 1px;
    height: var(--covered);
  }

  .content {
    grid-area: 2 / 2;
  }

  .ruler {
    position: sticky;
    z-index: 1;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    place-items: center;
    color: var(--muted);
    font-size: 10px;
    font-weight: 600;
    line-height: 1;
    letter-spacing: -0.04em;
    white-space: nowrap;
  }

  .zoomed .ruler {
    background: var(--paper);
  }

  .columns {
    top: 0;
    grid-area: 1 / 2;
    grid-auto-flow: column;
    margin-bottom: 2px;
  }

  .rows {
    left: 0;
    grid-area: 2 / 1;
    margin-right: 2px;
  }
</style>
