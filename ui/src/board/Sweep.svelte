<!--
@component
Lets new colour run through the regions beneath: each cell's former paper fades in turn, outward
from where the last number landed. Without motion it shows nothing.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { HOLE, placeOf, type Shape } from './geometry';

  interface Props {
    shape: Shape;
    tints: readonly (number | null)[];
    /** Every region changes, as the pastels give way to the colours of the finish. */
    flooded: boolean;
    origin: number;
  }

  let { shape, tints, flooded, origin }: Props = $props();

  const MS_A_CELL = 55;

  let fading = $state.raw<{ x: number; y: number; fill: string; delay: number }[]>([]);
  let before = untrack(() => ({ tints, flooded }));

  function sweep(): void {
    const isFlood = flooded && !before.flooded;
    const from = placeOf(shape, origin);
    const cells = shape.regions.flatMap((region, cell) => {
      if (region === HOLE) return [];
      const old = before.tints[region] ?? null;
      if (!isFlood && (old !== null || (tints[region] ?? null) === null)) return [];
      const { x, y } = placeOf(shape, cell);
      const fill = old === null ? 'var(--cell)' : `var(--pastel-${old})`;
      return [{ x, y, fill, distance: Math.hypot(x - from.x, y - from.y) }];
    });
    const nearest = Math.min(...cells.map(({ distance }) => distance));
    before = { tints, flooded };
    if (cells.length === 0) return;
    fading = cells.map((cell) => ({ ...cell, delay: (cell.distance - nearest) * MS_A_CELL }));
  }

  $effect.pre(() => {
    void [tints, flooded];
    untrack(sweep);
  });
</script>

{#each fading as cell (cell)}
  <rect
    x={cell.x}
    y={cell.y}
    width="1"
    height="1"
    fill={cell.fill}
    style:animation-delay="{cell.delay}ms"
  />
{/each}

<style>
  rect {
    fill-opacity: 0;
    shape-rendering: crispEdges;
    animation: fade 260ms ease-out backwards;
  }

  @keyframes fade {
    from {
      fill-opacity: 1;
    }
  }
</style>
