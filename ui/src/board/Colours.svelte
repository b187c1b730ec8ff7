<!-- @component The player's colours, each with its own pattern, in an SVG whose unit is one cell. -->
<script lang="ts" module>
  export const COLOURS = [1, 2, 3, 4, 5];
</script>

<script lang="ts">
  import { pathOver, range, type Shape } from './geometry';

  /** `colours` has 1 to 5 for a coloured cell, and otherwise 0. */
  let { shape, colours }: { shape: Shape; colours: readonly number[] } = $props();

  const id = $props.id();

  /** Tiles of 4 by 4: slanted stripes, level stripes, dots, checks and upright stripes. */
  const FIGURES = [
    'M0 0h1L0 1zM3 0h1v1L1 4H0V3zM4 3v1H3z',
    'M0 1h4v2H0z',
    'M.5 2a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0',
    'M0 0h2v4h2V2H0z',
    'M1 0h2v4H1z',
  ];
</script>

{#each range(FIGURES.length).filter((index) => colours.includes(index + 1)) as index (index)}
  <pattern
    id="{id}-{index}"
    viewBox="0 0 4 4"
    width=".25"
    height=".25"
    patternUnits="userSpaceOnUse"
  >
    <rect width="4" height="4" fill="var(--cell)" />
    <rect width="4" height="4" fill="var(--colour-{index + 1})" opacity=".5" />
    <path d={FIGURES[index]} fill="var(--colour-{index + 1})" />
  </pattern>
  <path d={pathOver(shape, (cell) => colours[cell] === index + 1)} fill="url(#{id}-{index})" />
{/each}
