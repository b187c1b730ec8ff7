<!--
@component
The echo of a number that has just landed. It starts once the number itself is on the screen.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { painted } from '../app/painted';
  import { placeOf, type Shape } from './geometry';
  import type { Look } from './look';

  /** `cell` tells where the last number landed. */
  let {
    shape,
    looks,
    cell = $bindable(),
  }: { shape: Shape; looks: Look[]; cell: number } = $props();

  let echo = $state<HTMLElement>();
  let shown = $state.raw<Look>();

  async function land(look: Look): Promise<void> {
    const { x, y } = placeOf(shape, cell);
    const at = `translate(${x * 100}%, ${y * 100}%)`;
    await painted();
    if (prefersReducedMotion.current) return;
    shown = look;
    echo?.animate(
      { transform: [`${at} scale(1)`, `${at} scale(1.9)`], opacity: [0.7, 0] },
      { duration: 160, easing: 'ease-out' },
    );
  }

  let before = untrack(() => looks);
  $effect.pre(() => {
    const [old, now] = [before, (before = looks)];
    const landed = now.findIndex(({ number }, at) => number > 0 && number !== old[at]?.number);
    const look = now[landed];
    if (!look) return;
    cell = landed;
    untrack(() => void land(look));
  });
</script>

<div bind:this={echo} class={{ mistake: shown?.mark.mistake }} aria-hidden="true">
  {shown?.number}
</div>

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
