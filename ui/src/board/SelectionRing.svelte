<!-- @component A ring inside each selected cell, in an SVG whose unit is one cell. -->
<script lang="ts">
  import { pathOver, type Shape } from './geometry';

  let { shape, cells }: { shape: Shape; cells: readonly number[] } = $props();
</script>

<path d={pathOver(shape, (cell) => cells.includes(cell), 'm.07 .07h.86v.86h-.86z')} />

<style>
  path {
    fill: none;
    stroke: var(--ring, var(--accent));
    stroke-width: clamp(1.5px, calc(var(--size) / 18), 3.5px);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
</style>
