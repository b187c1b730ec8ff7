<!-- @component My record: the totals, the latest solves, and the times of each kind of puzzle. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { LiveOverview } from '../app/overview.svelte';
  import { session } from '../app/session.svelte';
  import SkillsCard from '../coach/SkillsCard.svelte';
  import StreakCard from '../daily/StreakCard.svelte';
  import FriendsCard from '../friends/FriendsCard.svelte';
  import type { CategoryStats, Progress } from '../generated/api';
  import Place from '../home/Place.svelte';
  import { describeKind } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import HistoryList from './HistoryList.svelte';
  import TimesCard from './TimesCard.svelte';
  import WeeksCard from './WeeksCard.svelte';

  const live = new LiveOverview();
  const wide = new MediaQuery('min-width: 700px');
  let categories = $state.raw<CategoryStats[] | null>(null);
  let progress = $state.raw<Progress | null>(null);

  onMount(async () => ({ progress } = await session.ask({ type: 'progress' })));
  onMount(async () => ({ categories } = await session.ask({ type: 'stats' })));
</script>

<Place title={t('menu-record')}>
  {#if progress?.solved === 0}
    <p class="empty">{t('record-empty')}</p>
  {:else if live.current && progress && categories}
    <div class={['record', { wide: wide.current }]}>
      <div class="stack">
        <WeeksCard {progress} /><StreakCard streak={live.current.streak} /><FriendsCard />
      </div>
      <div class="history"><HistoryList few={wide.current ? 8 : 3} /></div>
      <div class="stack">
        <SkillsCard />
        {#each categories as stats (describeKind(stats.category))}<TimesCard {stats} />{/each}
        <p class="muted">{t('stats-explanation')}</p>
      </div>
    </div>
  {/if}
</Place>

<style>
  .record {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .wide {
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    gap: var(--space-3) var(--space-5);
  }

  .wide .history {
    grid-area: 1 / 2 / 3;
  }
</style>
