<!-- @component A still picture of a board: one SVG, as large as its parent allows. -->
<script lang="ts">
  import { paperPath, pathOver, placeOf, type Shape } from './geometry';
  import RegionTints from './RegionTints.svelte';
  import Walls from './Walls.svelte';

  interface Props {
    puzzle: Shape & { givens: readonly number[] };
    /** Every cell's number, clues included; 0 is empty. */
    numbers?: readonly number[];
    /** A pastel a region, or null to leave it white. */
    tints?: readonly (number | null)[];
    /** A dot for each number: a puzzle must not be readable while its clock stands still. */
    veiled?: boolean;
    /** Cells to draw the eye to. */
    lit?: readonly number[];
  }

  let { puzzle, numbers = puzzle.givens, tints = [], veiled = false, lit = [] }: Props = $props();

  const DOT = 'm.5 .5h0';
</script>

<svg viewBox="0 0 {puzzle.width} {puzzle.height}" aria-hidden="true">
  <path d={paperPath(puzzle)} fill="var(--cell)" />
  <RegionTints shape={puzzle} {tints} />
  {#if lit.length > 0}<path
      d={pathOver(puzzle, (cell) => lit.includes(cell))}
      fill="var(--cell-cause)"
    />{/if}
  <Walls shape={puzzle} />
  {#if veiled}
    <path
      class="dots"
      d={pathOver(puzzle, (cell) => !!numbers[cell] && !puzzle.givens[cell], DOT)}
    />
    <path class="dots given" d={pathOver(puzzle, (cell) => !!puzzle.givens[cell], DOT)} />
  {:else}
    <!-- Scaled down from a real font size, which no browser's minimum enlarges. -->
    <g transform="scale(0.01)">
      {#each numbers as number, cell (cell)}
        {#if number > 0}
          {const { x, y } = $derived(placeOf(puzzle, cell))}
          <text x={x * 100 + 50} y={y * 100 + 72} class={{ clue: puzzle.givens[cell] }}>
            {number}
          </text>
        {/if}
      {/each}
    </g>
  {/if}
</svg>

<style>
  svg {
    --wall-width: var(--picture-wall, 2px);
    display: block;
    width: 100%;
    max-height: 100%;
    overflow: visible;
  }

  text {
    fill: var(--entry);
    font-size: 62px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  .dots {
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-opacity: 0.7;
    stroke-width: 0.24;
  }

  .given {
    stroke: var(--wall);
    stroke-opacity: 0.35;
  }

  .clue {
    fill: var(--ink);
    font-weight: 800;
  }
</style>
