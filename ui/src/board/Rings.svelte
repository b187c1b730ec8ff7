<!-- @component A ring around each selected cell. The first has a layer that a tap only moves. -->
<script lang="ts">
  import { placeOf, type Shape } from './geometry';

  let { shape, cells, size }: { shape: Shape; cells: readonly number[]; size: number } = $props();

  function onto(cell: number): string {
    const { x, y } = placeOf(shape, cell);
    return `translate(${x * size}px, ${y * size}px)`;
  }
</script>

{#each cells as cell, index (index)}
  <div class={{ first: index === 0 }} style:transform={onto(cell)}></div>
{/each}

<style>
  /* Inside the walls, which still have to be read. */
  div {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--size);
    height: var(--size);
    border: calc(var(--wall-width) / 2) solid transparent;
    box-shadow: inset 0 0 0 clamp(2px, calc(var(--size) / 14), 4.5px) var(--ring);
    pointer-events: none;
  }

  .first {
    will-change: transform;
  }
</style>
