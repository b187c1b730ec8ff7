<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import { LEVELS } from '../app/offer';
  import { session } from '../app/session.svelte';
  import { range } from '../board/geometry';
  import IconButton from '../components/IconButton.svelte';
  import Screen from '../components/Screen.svelte';
  import { DAILIES, type CalendarDay, type DailyKind } from '../generated/api';
  import { formatDate, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import CalendarDayButton from './CalendarDayButton.svelte';
  import KindTabs from './KindTabs.svelte';
  import LevelDots from './LevelDots.svelte';
  import { LiveOverview } from '../app/overview.svelte';
  import StreakCard from './StreakCard.svelte';

  /** The levels rise from Monday, so the week starts there. This month began on a Monday. */
  const WEEKDAYS = range(7).map((day) => `2026-06-0${day + 1}`);

  let { kind: opening = 'classic' }: { kind?: DailyKind } = $props();

  const live = new LiveOverview();
  const shown = navigation.keep('month', () => {
    const kept = $state({ monthsBack: 0, kind: untrack(() => opening) });
    return kept;
  });
  let days = $state.raw<CalendarDay[]>([]);

  const today = $derived(live.current?.today.date);
  const first = $derived(days[0]?.date);
  const solved = $derived(days.filter(({ day }) => day).length);
  const levels = $derived(LEVELS.filter((level) => days.some((day) => day.level === level)));
  const complete = $derived(solved === days.length);

  $effect(() => {
    if (!today) return;
    const months =
      Number(today.slice(0, 4)) * 12 + Number(today.slice(5, 7)) - 1 - shown.monthsBack;
    const month = { year: Math.floor(months / 12), month: (months % 12) + 1 };
    const { kind } = shown;
    untrack(async () => (days = (await session.ask({ type: 'calendar', kind, ...month })).days));
  });
</script>

<Screen title={t('daily')}>
  {#if live.current && first}
    <section>
      <KindTabs value={shown.kind} onChange={(kind) => (shown.kind = kind)} />
      <div class="month">
        <IconButton
          icon={ChevronLeft}
          label={t('month-previous')}
          disabled={DAILIES.every(({ firstDay }) => first <= firstDay)}
          onclick={() => shown.monthsBack++}
        />
        <h2 aria-live="polite">{formatDate(first, { month: 'long', year: 'numeric' })}</h2>
        <IconButton
          icon={ChevronRight}
          label={t('month-next')}
          disabled={shown.monthsBack === 0}
          onclick={() => shown.monthsBack--}
        />
      </div>
      <div class="days figures">
        {#each WEEKDAYS as date (date)}
          <span class="weekday" aria-hidden="true">{formatDate(date, { weekday: 'narrow' })}</span>
        {/each}
        {#each days as day (day.date)}
          <CalendarDayButton kind={shown.kind} {day} isToday={day.date === today} />
        {/each}
      </div>
    </section>
    <p class={['tally', { complete }]}>
      {#if complete}
        <Award size={24} />{t('month-complete')}
      {:else}
        {t('month-solved', { solved, days: days.length })}
      {/if}
    </p>
    <ul class="legend muted">
      {#each ['solved', 'solved_late', 'started'] as status (status)}
        <li><span class={['day', status]}></span>{t(`day-${status}`)}</li>
      {/each}
      <li><Check size={14} strokeWidth={3} />{t('day-other')}</li>
      <li>* {t('day-hinted')}</li>
    </ul>
    <ul class="legend muted">
      {#each levels as level (level)}<li><LevelDots {level} />{levelName(level)}</li>{/each}
    </ul>
    <StreakCard streak={live.current.streak} />
    <p class="muted">{t('calendar-explanation')}</p>
  {/if}
</Screen>

<style>
  section {
    margin: 0 -10px;
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    text-align: center;
  }

  .weekday {
    color: var(--muted);
    font-size: 13px;
    line-height: 28px;
  }

  .days :global(.day),
  .legend .day {
    border: 1.5px solid transparent;
  }

  .days :global(.day.unplayed) {
    background: var(--sunken);
  }

  .days :global(.day.solved),
  .legend .solved {
    background: var(--accent);
    color: var(--on-accent);
  }

  .days :global(.day.solved_late),
  .legend .solved_late {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .days :global(.day.started),
  .legend .started {
    border: 1.5px dashed var(--muted);
  }

  .tally {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    font-weight: 600;
  }

  .complete {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--vivid-0);
  }

  .legend,
  .legend li {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  .legend {
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--space-4);
  }

  .legend .day {
    width: 16px;
    height: 16px;
    border-radius: 4px;
  }

  .legend + .legend {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
