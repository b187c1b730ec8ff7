<script lang="ts">
  import { onMount } from 'svelte';
  import { session } from '../app/session.svelte';
  import Screen from '../components/Screen.svelte';
  import type { CategoryStats, Progress } from '../generated/api';
  import { allOf, describeKind, formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import Figures from '../components/Figures.svelte';
  import { LiveOverview } from '../app/overview.svelte';
  import SkillsCard from './SkillsCard.svelte';
  import StreakCard from '../daily/StreakCard.svelte';
  import WeeksCard from './WeeksCard.svelte';

  const live = new LiveOverview();
  let categories = $state.raw<CategoryStats[] | null>(null);
  let progress = $state.raw<Progress | null>(null);

  onMount(async () => ({ progress } = await session.ask({ type: 'progress' })));
  onMount(async () => ({ categories } = await session.ask({ type: 'stats' })));
</script>

<Screen title={t('menu-stats')}>
  {#if live.current && progress && categories}
    <StreakCard streak={live.current.streak} />
    {#if progress.solved > 0}<WeeksCard {progress} /><SkillsCard job={progress.techniques} />{/if}
    {#each categories as { category, solved, bestMs, averageMs, recent, trend } (describeKind(category))}
      {const longestMs = $derived(Math.max(...recent.map(({ elapsedMs }) => elapsedMs), 1))}
      {const times = $derived(allOf(recent.map(({ elapsedMs }) => formatTime(elapsedMs))))}
      <section class="card stack">
        <h2>{describeKind(category)}</h2>
        <Figures
          figures={[
            { name: t('stats-solved'), value: solved },
            { name: t('stats-best'), value: bestMs === null ? '–' : formatTime(bestMs) },
            { name: t('stats-average'), value: formatTime(averageMs) },
          ]}
        />
        <div class="chart" role="img" aria-label={t('stats-recent', { times })}>
          {#each recent as { elapsedMs, hinted }, index (index)}
            <span class={{ hinted }} style:height="{(100 * elapsedMs) / longestMs}%"></span>
          {/each}
        </div>
        {#if trend}
          <p class="muted">
            {t('stats-trend', {
              first: formatTime(trend.firstMs),
              latest: formatTime(trend.latestMs),
            })}
          </p>
        {/if}
      </section>
    {/each}
    <p class="muted">{t(categories.length > 0 ? 'stats-explanation' : 'stats-empty')}</p>
  {/if}
</Screen>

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
