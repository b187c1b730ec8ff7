<!-- @component One day of the calendar: its number, its level as dots, and its result. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { openDaily } from '../app/games';
  import type { CalendarDay, DailyKind } from '../generated/api';
  import { formatDate, formatTime, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import { describeScore } from '../results/words';
  import { isSolved } from './kinds';
  import LevelDots from './LevelDots.svelte';

  let { kind, day, isToday }: { kind: DailyKind; day: CalendarDay; isToday: boolean } = $props();

  const { date, level, status, score } = $derived(day);
  const byOther = $derived(day.day !== null && !isSolved(status));
  const label = $derived(
    [
      formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' }),
      levelName(level),
      t(`day-${status}`),
      ...(byOther ? [t('day-other')] : []),
      ...(score ? [describeScore(score)] : []),
    ].join(', '),
  );
</script>

<button
  type="button"
  style:grid-column={((new Date(date).getUTCDay() + 6) % 7) + 1}
  aria-label={label}
  aria-current={isToday ? 'date' : undefined}
  disabled={status === 'unavailable'}
  onclick={() => openDaily(kind, date)}
>
  <span class={['day', status]}>
    <b>{Number(date.slice(-2))}</b>
    <LevelDots {level} />
    {#if byOther}
      <Check size={13} strokeWidth={3} />
    {:else}
      <small>
        {score && formatTime(score.seconds * 1000) + (score.hints > 0 || score.copied ? '*' : '')}
      </small>
    {/if}
  </span>
</button>

<style>
  button {
    min-width: 0;
    padding: 1.5px;
    border-radius: 10px;
    outline-offset: -3px;
  }

  button:disabled {
    opacity: 0.4;
  }

  .day {
    display: grid;
    grid-template: 22px 8px 14px / minmax(0, 1fr);
    place-items: center;
    padding: 2px 0;
    border-radius: 9px;
  }

  b {
    font-size: 16px;
    font-weight: 600;
  }

  small {
    font-size: 10.5px;
    font-weight: 600;
    letter-spacing: -0.03em;
    white-space: nowrap;
  }

  [aria-current] .day {
    box-shadow: 0 0 0 2px var(--ink);
  }
</style>
