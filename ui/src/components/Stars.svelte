<!--
@component
How much work a puzzle is within its level, as a slope: stars would pass for the player's score. It
takes the size and colour of the text.
-->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';

  let { stars }: { stars: number } = $props();
</script>

<svg role="img" aria-label={t('stars-label', { stars })} viewBox="0 0 18 14">
  {#each [1, 2, 3] as bar (bar)}
    <rect
      x={6.5 * (bar - 1)}
      y={12 - 4 * bar}
      width="5"
      height={4 * bar + 2}
      rx="1.2"
      opacity={bar > stars ? 0.25 : 1}
    />
  {/each}
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: 1.1em;
    height: 0.85em;
    fill: currentColor;
    vertical-align: -0.05em;
  }
</style>
