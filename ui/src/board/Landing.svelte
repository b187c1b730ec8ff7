<!--
@component
The echo of a number that has just landed. It has a layer of its own at all times: moving the number
itself would cut the board into layers and draw it anew, once at the start and once at the end.
-->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Point } from '../touch/gestures';

  let echo: HTMLElement;
  let shown = $state.raw<{ number: number; mistake: boolean }>();

  export function land(number: number, { x, y }: Point, mistake: boolean): void {
    if (prefersReducedMotion.current) return;
    shown = { number, mistake };
    const at = `translate(${x * 100}%, ${y * 100}%)`;
    echo.animate(
      { transform: [`${at} scale(1)`, `${at} scale(1.9)`], opacity: [0.7, 0] },
      { duration: 160, easing: 'ease-out' },
    );
  }
</script>

<div bind:this={echo} class={{ mistake: shown?.mistake }} aria-hidden="true">{shown?.number}</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--size);
    height: var(--size);
    color: var(--entry);
    font-size: calc(var(--size) * 0.6);
    line-height: var(--size);
    text-align: center;
    opacity: 0;
    pointer-events: none;
    contain: strict;
    will-change: transform, opacity;
  }

  .mistake {
    color: var(--error);
  }
</style>
