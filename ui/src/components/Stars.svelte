<!-- @component How much work a puzzle is within its level. It takes the size and colour of the text. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';

  let { stars }: { stars: number } = $props();
</script>

<svg role="img" aria-label={t('stars-label', { stars })} viewBox="0 0 72 24">
  {#each [0, 1, 2] as before (before)}
    <path
      class={{ earned: before < stars }}
      d="m{12 +
        24 * before} 3 2.9 6.2 6.6.8-4.9 4.6 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6-4.9-4.6 6.6-.8z"
    />
  {/each}
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: 3em;
    height: 1em;
    vertical-align: -0.125em;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 1.75;
    opacity: 0.6;
  }

  .earned {
    fill: currentColor;
    opacity: 1;
  }
</style>
