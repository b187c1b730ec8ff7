<script lang="ts">
  import { onMount } from 'svelte';
  import { playNew } from '../app/games';
  import { feel } from '../app/haptics';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import type { FinishView, GameView, SolveView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import Badges from '../results/Badges.svelte';
  import ResultActions from '../results/ResultActions.svelte';
  import Scoreboard from '../results/Scoreboard.svelte';
  import { figuresOf, scoreOf } from '../results/words';
  import type { Controls } from './controls.svelte';
  import { statusOf } from './status';
  import StatusLine from './StatusLine.svelte';

  interface Props {
    game: GameView;
    finish: FinishView;
    controls: Controls;
  }

  let { game, finish, controls }: Props = $props();

  /** Into the buttons' arrival, while they are still unseen. */
  const HIDDEN_MS = 600;

  let result = $state.raw<SolveView | null>(null);
  // A friend is measured against the first solve, which its own page shows.
  const duel = $derived(finish.solvedBefore ? undefined : result?.duels[0]);

  /** A Daily or a friend's puzzle says nothing of the kind that the player last chose. */
  function next(): void {
    if (game.daily || game.brought) controls.sheet = 'new';
    else void playNew();
  }

  /** The buttons go on waiting for as long as the thumb goes on tapping. */
  function holdBack({ currentTarget }: PointerEvent): void {
    for (const arrival of (currentTarget as Element).lastElementChild?.getAnimations() ?? []) {
      arrival.currentTime = Math.min(Number(arrival.currentTime), HIDDEN_MS);
    }
  }

  onMount(async () => {
    feel('success');
    ({ result } = await session.ask({ type: 'result', id: game.id }));
  });
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only notices stray taps) -->
<section class="stack" onpointerdown={holdBack}>
  <div>
    <!-- Focus makes a screen reader announce the finish. -->
    <h2 tabindex="-1" aria-describedby="result" {@attach (heading) => heading.focus()}>
      {t('solved')}
    </h2>
    <div id="result"><Scoreboard score={scoreOf(game)} {duel} /></div>
    {#if result && finish.solvedBefore}
      <p class="muted">{t('replayed', figuresOf(scoreOf(result.solve)))}</p>
    {/if}
  </div>
  <div class="later stack">
    <StatusLine line={statusOf(game, controls)} />
    {#if result?.board}
      <Badges {result} best={finish.newBest ? t('new-best') : null} />
      <ResultActions {result} board={result.board} {duel} {finish} />
    {/if}
    <Button kind="primary" onclick={next}>{t('new-puzzle')}</Button>
  </div>
</section>

<style>
  section {
    max-height: 62vh;
    padding: 0 var(--space-3) var(--space-3);
    overflow-y: auto;
    text-align: center;
  }

  .stack {
    gap: clamp(6px, 1.3vh, 12px);
  }

  h2 {
    color: var(--accent);
    font-size: clamp(22px, 4vh, 34px);
    font-weight: 800;
    line-height: 1.15;
  }

  .later {
    flex: none;
    justify-content: flex-end;
    min-height: 120px;
    animation: arrive 1100ms;
  }

  /* These buttons appear where the pad was, under a thumb that may still be tapping. */
  @keyframes arrive {
    from,
    60% {
      opacity: 0;
      pointer-events: none;
    }

    99% {
      pointer-events: none;
    }
  }

  @media (orientation: landscape) {
    section {
      max-height: 100%;
    }
  }
</style>
