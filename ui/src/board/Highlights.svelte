<!--
@component
What a selection lights, under the cells. A tap changes that all over the board, and redrawing a
few paths costs far less than restyling a hundred cells.
-->
<script lang="ts">
  import { digitBit, pathOver } from './geometry';
  import { guideOf } from './guide.svelte';
  import type { BoardState } from './look';
  import { SELECTION_TINTS, type Tint } from './marks';

  interface Props {
    board: BoardState;
    /** This number is lit where it stands, and gets a dot behind it where it is noted. */
    lit: number;
    /** Lights the cells that a lone selected cell sees. */
    lightSelection: boolean;
  }

  let { board, lit, lightSelection }: Props = $props();

  const puzzle = $derived(board.puzzle);
  const guide = $derived(lightSelection ? guideOf(puzzle) : null);

  const tints = $derived.by(() => {
    const { marks, numbers, selection } = board;
    const focus = selection.length === 1 ? selection[0] : undefined;
    const sight = focus === undefined ? undefined : guide?.current?.cells[focus];
    return puzzle.regions.map((_, cell): Tint | undefined => {
      if (selection.includes(cell)) return undefined;
      if (marks[cell]?.tint) return marks[cell].tint;
      if (lit > 0 && numbers[cell] === lit) return 'same';
      if (sight?.mates.includes(cell)) return 'region';
      return sight?.touching.includes(cell) ? 'near' : undefined;
    });
  });

  const dots = $derived.by(() => {
    if (lit === 0) return '';
    const { numbers, notes, layout } = board;
    const [bit, { x, y }] = [digitBit(lit), layout.place(lit)];
    return pathOver(
      puzzle,
      (cell) => !numbers[cell] && Boolean((notes[cell] ?? 0) & bit),
      `m${x} ${y}h.001`,
    );
  });
</script>

<g shape-rendering="crispEdges">
  {#each SELECTION_TINTS as tint (tint)}
    <path d={pathOver(puzzle, (cell) => tints[cell] === tint)} fill="var(--light-{tint})" />
  {/each}
  <path d={pathOver(puzzle, (cell) => board.selection.includes(cell))} class="selected" />
</g>
<path class="dots" d={dots} />

<style>
  .selected {
    fill: var(--light-selected);
  }

  .dots {
    fill: none;
    stroke: var(--cell-selected);
    stroke-width: calc(var(--note-size) * 1.2);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
</style>
