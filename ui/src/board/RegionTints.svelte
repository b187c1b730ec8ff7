<!-- @component The regions' pastels, inside an SVG whose unit is one cell. -->
<script lang="ts">
  import { pathOver, type Shape } from './geometry';

  /** `tints` has a pastel a region, or null to leave it white. */
  let { shape, tints }: { shape: Shape; tints: readonly (number | null)[] } = $props();

  const used = $derived([...new Set(tints)].filter((tint) => tint !== null));
</script>

{#each used as tint (tint)}
  <path
    d={pathOver(shape, (cell) => tints[shape.regions[cell] ?? 0] === tint)}
    fill="var(--region-{tint})"
    shape-rendering="crispEdges"
  />
{/each}
