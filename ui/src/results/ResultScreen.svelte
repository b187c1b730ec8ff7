<!-- @component The page of a solved puzzle. -->
<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Swords from '@lucide/svelte/icons/swords';
  import TabletSmartphone from '@lucide/svelte/icons/tablet-smartphone';
  import { untrack } from 'svelte';
  import { playAgain, playRematch } from '../app/games';
  import { session } from '../app/session.svelte';
  import Picture from '../board/Picture.svelte';
  import Button from '../components/Button.svelte';
  import Screen from '../components/Screen.svelte';
  import { nameOf } from '../friends/words';
  import type { Arrival, Outcome } from '../generated/api';
  import { describeKind, formatDay, nameDaily } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import ContinueSheet from '../sharing/ContinueSheet.svelte';
  import NameSheet from '../shelf/NameSheet.svelte';
  import Badges from './Badges.svelte';
  import PuzzleKind from './PuzzleKind.svelte';
  import ResultActions from './ResultActions.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { describeScore, describeVerdict, scoreOf } from './words';

  /** `from` is the friend whose link led here. */
  let { id, from }: { id: string; from?: Arrival & { type: 'friend' } } = $props();

  let isHandingOver = $state(false);
  let isKeeping = $state(false);
  let outcome = $state.raw<Outcome | null>(null);
  const result = $derived(outcome?.type === 'result' ? outcome.result : null);
  const duel = $derived(
    result?.duels.find(
      ({ friend, rival }) =>
        friend === from?.friend &&
        rival.seconds === from.rival.seconds &&
        rival.hints === from.rival.hints,
    ) ?? result?.duels[0],
  );
  const title = $derived.by(() => {
    if (!result) return t('result');
    const { daily, category } = result.solve;
    return daily ? nameDaily(daily, category) : describeKind(category);
  });

  $effect(() => {
    void from;
    const request = { type: 'result', id } as const;
    untrack(async () => (outcome = await session.send(request)));
  });
</script>

<Screen {title}>
  {#if result}
    {const { solve, board } = $derived(result)}
    {#key result}
      {#if board}<PuzzleKind {board} level={solve.category.level} named={!solve.daily} />{/if}
      <div class="page">
        {#if board}
          <div class="board vivid" role="img" aria-label={t('result-board')}>
            <Picture puzzle={board.puzzle} numbers={board.numbers} tints={board.tints} />
          </div>
        {/if}
        <div class="stack">
          <div>
            <h2>{t('solved')}</h2>
            {#if from?.isReply}<p class="reply">
                {t('duel-replied', { name: nameOf(from.name) })}
              </p>{/if}
            <Scoreboard score={scoreOf(solve)} {duel} />
          </div>
          <Badges {result} best={result.best ? t('result-best') : null} />
          {#if board}
            <ResultActions {result} {board} duel={from?.isReply ? undefined : duel} />
            {#if duel}<Button icon={Swords} onclick={() => playRematch(solve.category)}>
                {t('rematch')}
              </Button>{/if}
            <Button kind="quiet" icon={RotateCcw} onclick={() => playAgain(id)}>
              {result.replaying ? t('play-again-resume') : t('play-again')}
            </Button>
            <Button kind="quiet" icon={TabletSmartphone} onclick={() => (isHandingOver = true)}>
              {t('continue-elsewhere')}
            </Button>
            <Button kind="quiet" icon={BookmarkPlus} onclick={() => (isKeeping = true)}>
              {t('shelf-keep')}
            </Button>
          {:else}
            <p class="card">{t('result-no-board')}</p>
          {/if}
          {#each result.duels.filter((other) => other !== duel) as other, index (index)}
            <p class="card">
              <b>{describeVerdict(other)}</b><br />
              <span class="muted">{nameOf(other.name)} · {describeScore(other.rival)}</span>
            </p>
          {/each}
          <p class="muted">
            {t('result-solved-on', { date: formatDay(solve.epochMs) })}
          </p>
        </div>
      </div>
    {/key}
  {:else if outcome}
    <p>{t('result-missing')}</p>
  {/if}
</Screen>

{#if isHandingOver}<ContinueSheet solved={id} onClose={() => (isHandingOver = false)} />{/if}
{#if isKeeping && result?.board}
  <NameSheet
    puzzle={result.board.puzzle}
    number={result.board.number}
    level={result.solve.category.level}
    onClose={() => (isKeeping = false)}
  />
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    text-align: center;
  }

  .board {
    --picture-wall: 3px;
    --line: var(--light-near);
  }

  .board :global(svg) {
    max-height: max(100vh - 370px, 200px);
  }

  .reply {
    overflow-wrap: anywhere;
  }

  h2 {
    color: var(--accent);
    font-size: var(--text-large);
    font-weight: 800;
    line-height: 1.15;
  }

  @media (orientation: landscape) and (max-height: 600px) {
    .page {
      flex-direction: row;
    }

    .board {
      flex: 0 0 42%;
    }

    .stack {
      flex: 1;
      gap: var(--space-2);
      min-width: 0;
    }

    .board :global(svg) {
      max-height: 76vh;
    }
  }
</style>
