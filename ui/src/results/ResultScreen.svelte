<!-- @component The page of a solved puzzle. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { untrack } from 'svelte';
  import { playAgain } from '../app/games';
  import { session } from '../app/session.svelte';
  import Picture from '../board/Picture.svelte';
  import Button from '../components/Button.svelte';
  import Screen from '../components/Screen.svelte';
  import type { Outcome, Score } from '../generated/api';
  import { describeKind, formatDay, nameDaily } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import Badges from './Badges.svelte';
  import PuzzleKind from './PuzzleKind.svelte';
  import ResultActions from './ResultActions.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { describeScore, describeVerdict, scoreOf } from './words';

  /** `rival` is the friend whose link led here. */
  let { id, rival }: { id: string; rival?: Score } = $props();

  let outcome = $state.raw<Outcome | null>(null);
  const result = $derived(outcome?.type === 'result' ? outcome.result : null);
  const duel = $derived(
    result?.duels.find(
      (other) => other.rival.seconds === rival?.seconds && other.rival.hints === rival.hints,
    ) ?? result?.duels[0],
  );
  const title = $derived.by(() => {
    if (!result) return t('result');
    const { daily, category } = result.solve;
    return daily ? nameDaily(daily, category) : describeKind(category);
  });

  $effect(() => {
    void rival;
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
            <Scoreboard score={scoreOf(solve)} {duel} />
          </div>
          <Badges {result} best={result.best ? t('result-best') : null} />
          {#if board}
            <ResultActions {result} {board} {duel} />
            <Button kind="quiet" icon={RotateCcw} onclick={() => playAgain(id)}>
              {result.replaying ? t('play-again-resume') : t('play-again')}
            </Button>
          {:else}
            <p class="card">{t('result-no-board')}</p>
          {/if}
          {#each result.duels.filter((other) => other !== duel) as other, index (index)}
            <p class="card">
              <b>{describeVerdict(other)}</b><br />
              <span class="muted">{t('result-friend')} · {describeScore(other.rival)}</span>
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
