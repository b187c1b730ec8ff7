<!-- @component Today's Dailies, one at a time as it stands, and the way to the calendar. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Flame from '@lucide/svelte/icons/flame';
  import Play from '@lucide/svelte/icons/play';
  import { innerHeight } from 'svelte/reactivity/window';
  import { openDaily } from '../app/games';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import Picture from '../board/Picture.svelte';
  import type { DailyKind, Overview } from '../generated/api';
  import { describeProgress } from '../home/progress';
  import { formatDate, formatTime, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import KindTabs from './KindTabs.svelte';
  import { isDaily, isSolved } from './kinds';

  interface Props {
    overview: Overview;
    /** Whether other cards need a small phone's room. */
    crowded: boolean;
  }

  let { overview, crowded }: Props = $props();

  let chosen = $state<DailyKind>();

  const { dailies, games, streak } = $derived(overview);
  const kind = $derived(chosen ?? overview.kind);
  const daily = $derived(dailies.find((other) => other.kind === kind)!);
  const { today, tomorrow } = $derived(daily);
  const solved = $derived(isSolved(today.status));
  const solvedKinds = $derived(
    dailies.filter((it) => isSolved(it.today.status)).map((it) => it.kind),
  );
  const game = $derived(games.find((it) => isDaily(it, kind, today.date) && !solved));
  const beside = $derived((innerHeight.current ?? 0) < (crowded ? 700 : 604));
</script>

<div class="daily">
  <KindTabs value={kind} solved={solvedKinds} onChange={(other) => (chosen = other)} />
  <button type="button" class={['puzzle', { beside }]} onclick={() => openDaily(kind, today.date)}>
    <span class={['board', { vivid: solved }]}>
      <Picture veiled={!solved} puzzle={daily.puzzle} numbers={daily.numbers} tints={daily.tints} />
    </span>
    <span class="words">
      <span>
        <b>{t('daily-named', { kind })}</b>
        <span class="muted">
          {formatDate(today.date, { weekday: 'long' })} · {levelName(today.level)}
        </span>
        {#if game}<span class="muted figures">{describeProgress(game)}</span>{/if}
      </span>
      {#if solved}
        <span>
          <span class="line done figures">
            <CircleCheck size={18} />
            {today.score && session.settings.showTimer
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
  </button>
  <div class="foot">
    <span class="line muted">
      {#if streak.current > 0}
        <Flame size={18} color="var(--cause)" />{t('streak', { days: streak.current })}
      {:else}
        {t('home-no-streak')}
      {/if}
    </span>
    <button type="button" class="line" onclick={() => navigation.go({ name: 'calendar', kind })}>
      <CalendarDays size={18} />{t('calendar')}
    </button>
  </div>
</div>

<style>
  .daily {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    border-radius: var(--radius);
    background: var(--accent-soft);
  }

  /* The board takes the height that Home has left, above its words. */
  .puzzle {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    align-items: stretch;
    padding: clamp(12px, 3vmin, 24px);
    border-radius: var(--radius);
    text-align: start;
  }

  .board {
    --picture-wall: clamp(1.5px, 0.55vmin, 4px);
    position: relative;
    flex: 1;
    min-height: 88px;
  }

  .board :global(svg) {
    position: absolute;
    height: 100%;
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    line-height: 1.2;
  }

  .words > :not(.go) {
    display: grid;
    gap: 2px;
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

  .done {
    color: var(--accent);
  }

  .go {
    padding: 0.55em 1.1em;
    border-radius: 999px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.9375em;
  }

  .puzzle:active .go {
    background: var(--entry);
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding-left: clamp(12px, 3vmin, 24px);
    border-top: 1px solid var(--paper);
  }

  .foot button {
    min-height: var(--tap);
    padding: 0 clamp(12px, 3vmin, 24px);
    border-radius: var(--radius);
    color: var(--accent);
    font-size: 0.875rem;
  }

  /* Where height is short, the words go beside the board. */
  .beside {
    flex-flow: row wrap;
  }

  .beside .board {
    flex: 1 1 72px;
  }

  .beside .words {
    flex: 1 1 7.5rem;
    flex-direction: column;
    align-items: flex-start;
    justify-content: center;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .words {
      font-size: 1.25rem;
    }

    b {
      font-size: 1.75rem;
    }

    .muted,
    .foot button {
      font-size: 1rem;
    }
  }
</style>
