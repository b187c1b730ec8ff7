<!-- @component A ring around each selected cell. The first has a layer that a tap only moves. -->
<script lang="ts">
  import { placeOf, type Shape } from './geometry';

  let { shape, cells }: { shape: Shape; cells: readonly number[] } = $props();

  function onto(cell: number): string {
    const { x, y } = placeOf(shape, cell);
    return `translate(${x * 100}%, ${y * 100}%)`;
  }
</script>

{#each cells as cell, index (index)}
  <div class={{ first: index === 0 }} style:transform={onto(cell)}></div>
{/each}

<style>
  div {
    --ring-width: clamp(1.5px, calc(var(--size) / 22), 3px);
    position: absolute;
    top: 0;
    left: 0;
    width: var(--size);
    height: var(--size);
    border: var(--ring-width) solid var(--ring);
    border-radius: calc(var(--size) / 9);
    box-shadow: 0 0 0 var(--ring-width) var(--ring);
    pointer-events: none;
  }

  .first {
    will-change: transform;
  }
</style>
