<!--
@component
What a selection lights, under the cells. A tap changes that all over the board,
and redrawing four paths costs far less than restyling a hundred cells.
-->
<script lang="ts">
  import { digitBit, pathOver } from './geometry';
  import type { BoardState } from './look';
  import { SELECTION_TINTS, type Tint } from './marks';

  /** Notes of the number `lit` get a dot behind them. */
  let { board, lit }: { board: BoardState; lit: number } = $props();

  function tinted(tint: Tint): string {
    const { puzzle, marks } = board;
    return pathOver(puzzle, (cell) => marks[cell]?.tint === tint);
  }

  const dots = $derived.by(() => {
    if (lit === 0) return '';
    const { puzzle, numbers, notes, layout } = board;
    const [bit, { x, y }] = [digitBit(lit), layout.place(lit)];
    return pathOver(
      puzzle,
      (cell) => !numbers[cell] && Boolean((notes[cell] ?? 0) & bit),
      `m${x} ${y}h.001`,
    );
  });
</script>

{#each SELECTION_TINTS as tint (tint)}
  <path d={tinted(tint)} fill="var(--cell-{tint})" shape-rendering="crispEdges" />
{/each}
<path class="dots" d={dots} />

<style>
  .dots {
    fill: none;
    stroke: var(--cell-selected);
    stroke-width: calc(var(--note-size) * 1.2);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
</style>
