<!--
@component
The cells that a finger, the keyboard and a screen reader reach. They draw nothing. Their attributes
are set by hand, because Svelte would visit every cell on each tap.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { painted } from '../app/painted';
  import { locale, t } from '../i18n/i18n.svelte';
  import { cellLabel } from './cell-label';
  import { cellName, HOLE, range, regionSizes, type Shape } from './geometry';
  import { onChanged, type Look } from './look';

  interface Props extends HTMLAttributes<HTMLElement> {
    shape: Shape;
    looks: Look[];
    selection: readonly number[];
    /** The cell that Tab reaches. */
    cursor: number;
    /** Whether a clue can be changed, as in the editor. */
    editable: boolean;
    /** The other places only hold their room. */
    reaches: (cell: number) => boolean;
  }

  let { shape, looks, selection, cursor, editable, reaches, ...rest }: Props = $props();

  let grid: HTMLElement;
  const { width, height } = $derived(shape);
  const count = $derived(shape.regions.filter((region) => region !== HOLE).length);
  /** Plain data: if each cell read the props itself, every move would have to check them all. */
  const rows = $derived(
    range(height).map((y) =>
      range(width)
        .map((x) => y * width + x)
        .map((cell) => reaches(cell) && { cell, name: cellName(shape, cell) }),
    ),
  );

  export function elementOf(cell: number): HTMLElement | undefined {
    if (!reaches(cell)) return undefined;
    return grid.children[Math.floor(cell / width)]?.children[cell % width] as HTMLElement;
  }

  function set(cell: number, name: string, value: string | number | boolean): void {
    elementOf(cell)?.setAttribute(name, String(value));
  }

  $effect(() => {
    void locale();
    const [board, sizes, fixed] = [shape, regionSizes(shape), !editable];
    const showValues = onChanged(({ number }, cell) => set(cell, 'data-value', number || ''));
    const showLabels = onChanged((look, cell) => {
      const readonly = look.clue && fixed;
      set(cell, 'aria-label', cellLabel(board, cell, look, sizes[cell] ?? 0, readonly));
      set(cell, 'aria-readonly', readonly);
    });
    untrack(() => showLabels(looks));

    // Wording takes longer than drawing, so it waits until the move is on the screen.
    let isFirst = true;
    $effect(() => {
      const now = looks;
      showValues(now);
      if (isFirst) return void (isFirst = false);
      let isLatest = true;
      const busy = grid;
      busy.setAttribute('aria-busy', 'true');
      void painted().then(() => {
        if (!isLatest) return;
        showLabels(now);
        busy.removeAttribute('aria-busy');
      });
      return () => {
        isLatest = false;
        busy.removeAttribute('aria-busy');
      };
    });
  });

  /** Gives `cells` an attribute, and returns the way to take it back. */
  function lend(cells: readonly number[], name: string, on: string, off: string): () => void {
    const elements = cells.map(elementOf);
    elements.forEach((element) => element?.setAttribute(name, on));
    return () => elements.forEach((element) => element?.setAttribute(name, off));
  }

  $effect(() => (void shape, lend(selection, 'aria-selected', 'true', 'false')));
  $effect(() => (void shape, lend([cursor], 'tabindex', '0', '-1')));
</script>

<div
  role="grid"
  tabindex="-1"
  aria-label={t(count < width * height ? 'board-label-shaped' : 'board-label', {
    width,
    height,
    count,
  })}
  aria-colcount={width}
  bind:this={grid}
  {...rest}
>
  {#each rows as row, y (y)}
    <div role="row" aria-hidden={!row.some(Boolean) || undefined}>
      {#each row as place, x (x)}
        {#if place}
          <div
            role="gridcell"
            tabindex="-1"
            aria-selected="false"
            aria-colindex={x + 1}
            data-index={place.cell}
            data-cell={place.name}
          ></div>
        {:else}
          <div aria-hidden="true"></div>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  /* Contained, so that no frame has a reason to look inside. */
  [role='grid'] {
    position: absolute;
    inset: 0;
    contain: strict;
  }

  [role='row'] {
    display: flex;
    height: var(--size);
  }

  [role='row'] > * {
    flex: 1;
    outline-offset: -4px;
  }
</style>
