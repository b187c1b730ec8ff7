<!-- @component The times of one kind of puzzle. -->
<script lang="ts">
  import Figures from '../components/Figures.svelte';
  import type { CategoryStats } from '../generated/api';
  import { allOf, describeKind, formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';

  let { stats }: { stats: CategoryStats } = $props();

  const { category, solved, bestMs, averageMs, recent, trend } = $derived(stats);
  const longestMs = $derived(Math.max(...recent.map(({ elapsedMs }) => elapsedMs), 1));
  const times = $derived(allOf(recent.map(({ elapsedMs }) => formatTime(elapsedMs))));
  const timeOrDash = (ms: number | null): string => (ms === null ? '–' : formatTime(ms));
</script>

<section class="card stack">
  <h2>{describeKind(category)}</h2>
  <Figures
    figures={[
      { name: t('stats-solved'), value: solved },
      { name: t('stats-best'), value: timeOrDash(bestMs) },
      { name: t('stats-average'), value: timeOrDash(averageMs) },
    ]}
  />
  {#if recent.length > 0}<div class="chart" role="img" aria-label={t('stats-recent', { times })}>
      {#each recent as { elapsedMs, hinted }, index (index)}
        <span class={{ hinted }} style:height="{(100 * elapsedMs) / longestMs}%"></span>
      {/each}
    </div>{/if}
  {#if trend}
    <p class="muted">
      {t('stats-trend', {
        first: formatTime(trend.firstMs),
        latest: formatTime(trend.latestMs),
      })}
    </p>
  {/if}
</section>

<style>
  .chart {
    display: grid;
    grid-template: 100% / repeat(20, 1fr);
    gap: 3px;
    align-items: end;
    height: 44px;
    border-bottom: 1px solid var(--line);
  }

  span {
    min-height: 3px;
    border: 1.5px solid var(--accent);
    border-radius: 3px 3px 0 0;
    background: var(--accent);
  }

  .hinted {
    background: none;
  }
</style>
