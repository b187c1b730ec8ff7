<!--
@component
What a selection lights, under the cells. A tap changes that all over the board, and redrawing a
few paths costs far less than restyling a hundred cells.
-->
<script lang="ts">
  import { digitBit, placeOf } from './geometry';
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

  const corners = $derived(
    puzzle.regions.map((_, cell) => placeOf(puzzle, cell)).map(({ x, y }) => `M${x} ${y}`),
  );

  const paths = $derived.by(() => {
    const { marks, numbers, notes, selection, layout } = board;
    const focus = selection.length === 1 ? selection[0] : undefined;
    const sight = focus === undefined ? undefined : guide?.current?.cells[focus];
    const lights: (Tint | 'selected' | undefined)[] = [];
    sight?.touching.forEach((cell) => (lights[cell] = 'near'));
    sight?.mates.forEach((cell) => (lights[cell] = 'region'));
    selection.forEach((cell) => (lights[cell] = 'selected'));

    const { x, y } = layout.place(lit);
    const [bit, dot] = [lit > 0 ? digitBit(lit) : 0, `m${x} ${y}h.001`];
    const found: Record<string, string> = { dots: '' };
    corners.forEach((corner, cell) => {
      const own = marks[cell]?.tint ?? (lit > 0 && numbers[cell] === lit ? 'same' : undefined);
      const light = lights[cell] === 'selected' ? 'selected' : (own ?? lights[cell]);
      if (light) found[light] = `${found[light] ?? ''}${corner}h1v1h-1z`;
      if (!numbers[cell] && (notes[cell] ?? 0) & bit) found.dots += corner + dot;
    });
    return found;
  });
</script>

<g shape-rendering="crispEdges">
  {#each [...SELECTION_TINTS, 'selected'] as light (light)}
    <path d={paths[light]} fill="var(--light-{light})" />
  {/each}
</g>
<path class="dots" d={paths.dots} />

<style>
  .dots {
    fill: none;
    stroke: var(--cell-selected);
    stroke-width: calc(var(--note-size) * 1.2);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
</style>
