<!-- @component Today's Daily as it stands, and the way to the calendar. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Flame from '@lucide/svelte/icons/flame';
  import Play from '@lucide/svelte/icons/play';
  import { openDaily } from '../app/games';
  import { navigation } from '../app/navigation.svelte';
  import type { GameSummary, Overview } from '../generated/api';
  import { formatDate, formatTime, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import PuzzleCard from '../components/PuzzleCard.svelte';

  interface Props {
    overview: Overview;
    /** Today's Daily, if it is in progress. */
    game?: GameSummary;
    /** Whether the board may take the card's whole width. */
    large: boolean;
  }

  let { overview, game, large }: Props = $props();

  const { today, daily, tomorrow, streak } = $derived(overview);
  const solved = $derived(today.status === 'solved' || today.status === 'solved_late');
</script>

<div class={['daily', { large }]}>
  <PuzzleCard board={daily} {solved} onclick={() => openDaily(today.date)}>
    <span class="groups">
      <span>
        <b>{t('daily')}</b>
        <span class="muted">
          {formatDate(today.date, { weekday: 'long' })} · {levelName(today.level)}
        </span>
        {#if game}
          <span class="muted figures">
            {t('progress', { percent: game.percentFilled, time: formatTime(game.elapsedMs) })}
          </span>
        {/if}
      </span>
      {#if solved}
        <span>
          <span class="line done figures">
            <CircleCheck size={18} />
            {today.score
              ? t('home-solved-in', { time: formatTime(today.score.seconds * 1000) })
              : t('solved')}
          </span>
          <span class="muted">{t('home-tomorrow', { level: levelName(tomorrow) })}</span>
        </span>
      {:else}
        <span class="line go">
          <Play size={14} fill="currentColor" />{game ? t('continue') : t('home-play')}
        </span>
      {/if}
    </span>
  </PuzzleCard>
  <div class="foot">
    <span class="line muted">
      {#if streak.current > 0}
        <Flame size={18} color="var(--cause)" />{t('streak', { days: streak.current })}
      {:else}
        {t('home-no-streak')}
      {/if}
    </span>
    <button type="button" class="line" onclick={() => navigation.go({ name: 'calendar' })}>
      <CalendarDays size={18} />{t('calendar')}
    </button>
  </div>
</div>

<style>
  .daily {
    border-radius: var(--radius);
    background: var(--accent-soft);
  }

  .daily > :global(.card) {
    border-color: transparent;
    background: none;
  }

  b {
    font-size: var(--text-large);
  }

  .line {
    display: flex;
    gap: 6px;
    align-items: center;
    font-weight: 600;
  }

  .groups {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    align-items: flex-start;
    width: 100%;
  }

  .groups > :not(.go) {
    display: grid;
    gap: 2px;
  }

  .done {
    color: var(--accent);
  }

  .go {
    padding: var(--space-2) var(--space-3);
    border-radius: 999px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.875rem;
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding-left: var(--space-3);
    border-top: 1px solid var(--paper);
  }

  button {
    min-height: var(--tap);
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    color: var(--accent);
    font-size: 0.875rem;
  }

  /* On a tall phone the words go beneath the board. */
  @media (max-width: 480px) and (min-height: 720px) {
    .large {
      --board: min(100vw - 58px, 100vh - 490px);
    }

    .large .groups {
      flex-flow: row wrap;
      align-items: center;
      justify-content: space-between;
    }
  }
</style>
