<!-- @component A game to scrub through, its key moments, and what its numbers rested on. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { navigation } from '../app/navigation.svelte';
  import Board from '../board/Board.svelte';
  import { addMark, type Marks } from '../board/marks';
  import RowCard from '../components/RowCard.svelte';
  import Screen from '../components/Screen.svelte';
  import type { PuzzleDraft, Replay } from '../generated/api';
  import { formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import PractiseButton from './PractiseButton.svelte';
  import Timeline from './Timeline.svelte';
  import { captionOf, cardOf, creditName } from './words';

  interface Props {
    puzzle: PuzzleDraft;
    solution: number[];
    replay: Replay;
    onMoment: (step: number) => void;
  }

  let { puzzle, solution, replay, onMoment }: Props = $props();

  const ICONS = { stall: Hourglass, hint: Lightbulb, mistake: TriangleAlert };

  const { steps, moments, credits, practise } = $derived(replay);
  // The solved board would give away every moment that is still to be tried.
  const shown = navigation.keep('replay', () => {
    const kept = $state({ at: 0 });
    return kept;
  });
  const step = $derived(steps[shown.at]);
  const hinted = $derived(
    steps.some(({ remarks }) => remarks.some((it) => it.type === 'hint' && it.topic)),
  );

  const board = $derived.by(() => {
    const [numbers, notes] = [[...puzzle.givens], puzzle.givens.map(() => 0)];
    const marks: Marks = {};
    for (const { changes, trying } of steps.slice(0, shown.at + 1)) {
      for (const [cell, number, noted] of changes) {
        [numbers[cell], notes[cell]] = [number, noted];
        marks[cell] = trying && number ? { trial: 'follows' } : undefined;
      }
    }
    numbers.forEach((number, cell) => {
      if (!step?.trying) marks[cell] = { mistake: number > 0 && number !== solution[cell] };
    });
    const placed = step?.remarks.flatMap((it) => ('number' in it ? [it.number.cell] : [])) ?? [];
    return { numbers, notes, marks: addMark(marks, placed, { tint: 'cause' }) };
  });
</script>

<Screen title={t('review')} fill>
  <div class="replay">
    <div class="stage"><Board {puzzle} {...board} showSelection={false} labels /></div>
    <div class="side">
      <p class="caption" role="status">
        <b class="figures">{formatTime(step?.atMs ?? 0)}</b>
        {shown.at === 0 || !step ? t('replay-start') : captionOf(step, puzzle)}
      </p>
      <Timeline {replay} bind:at={shown.at} />
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="lists stack" tabindex="0" role="group" aria-label={t('replay-moments')}>
        <h2>{t('replay-moments')}</h2>
        {#each moments as moment (moment.step)}
          <RowCard
            icon={ICONS[moment.cause.type]}
            {...cardOf(moment, steps, puzzle)}
            onclick={() => onMoment(moment.step)}
          />
        {:else}
          <p class="muted">{t('replay-smooth')}</p>
        {/each}
        <h2>{t('replay-credits')}</h2>
        <ul>
          {#each credits as [credit, count] (creditName(credit))}
            <li><span>{creditName(credit)}</span><span class="figures">{count}×</span></li>
          {/each}
        </ul>
        {#if credits.some(([{ type }]) => type === 'leap')}
          <p class="muted">{t('replay-leaps')}</p>
        {/if}
        {#if practise}<PractiseButton lesson={practise} {hinted} />{/if}
      </div>
    </div>
  </div>
</Screen>

<style>
  .replay {
    display: grid;
    grid-template: min(100vw, 47vh) minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .stage {
    min-height: 0;
  }

  .side {
    display: flex;
    flex-direction: column;
    justify-self: center;
    width: min(100%, 560px);
    min-height: 0;
  }

  /* Two lines high whatever it says, so that the time line stays under the finger. */
  .caption {
    display: flex;
    flex: none;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.6em;
    padding: 0 var(--space-4);
    font-size: min(0.9375rem, 20px);
    line-height: 1.2;
  }

  .lists {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow-y: auto;
    border-top: 1px solid var(--line);
    outline-offset: -3px;
  }

  .lists > :global(*) {
    flex: none;
  }

  h2:not(:first-child) {
    margin-top: var(--space-2);
  }

  li {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  @media (orientation: landscape) {
    .replay {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(300px, 46%, 440px);
    }
  }
</style>
