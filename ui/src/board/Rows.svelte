<!--
@component
The cells of a board, each behind a signal of its own. With derived values alone, Svelte would
visit every cell on each tap, which is most of a tap's time on a large board.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { range } from './geometry';
  import { lookOf, sameLook, touchedCells, type BoardState, type Look } from './look';
  import Square from './Square.svelte';

  let { board }: { board: BoardState } = $props();

  class Slot {
    look: Look;

    constructor(look: Look) {
      this.look = $state.raw(look);
    }
  }

  let rows = $state.raw<Slot[][]>([]);

  let shown: BoardState | undefined;

  function show(state: BoardState): void {
    const { width, height } = state.puzzle;
    const old = shown;
    shown = state;
    if (!old || rows.length !== height || rows[0]?.length !== width) {
      rows = range(height).map((y) =>
        range(width).map((x) => new Slot(lookOf(state, y * width + x))),
      );
      return;
    }
    for (const cell of touchedCells(old, state)) {
      const [slot, look] = [rows[Math.floor(cell / width)]?.[cell % width], lookOf(state, cell)];
      if (slot && !sameLook(look, slot.look)) slot.look = look;
    }
  }

  $effect.pre(() => {
    const state = board;
    untrack(() => show(state));
  });
</script>

{#each rows as row, y (y)}
  <div role="row" style:--columns={row.length}>
    {#each row as slot, x (x)}
      <Square look={slot.look} />
    {/each}
  </div>
{/each}

<style>
  /* Contained, so that a change lays out and paints one row. */
  div {
    display: flex;
    width: calc(var(--size) * var(--columns));
    height: var(--size);
    contain: strict;
  }
</style>
