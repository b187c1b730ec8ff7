<!-- @component After a solve: where the time went, the techniques needed, and one to practise. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { onMount } from 'svelte';
  import { jobs } from '../app/jobs';
  import { navigation } from '../app/navigation.svelte';
  import { cellName } from '../board/geometry';
  import Walls from '../board/Walls.svelte';
  import Button from '../components/Button.svelte';
  import Sheet from '../components/Sheet.svelte';
  import type { PlayJob, PlayOutput, PuzzleDraft } from '../generated/api';
  import { lessonName } from '../hints/sentences';
  import { formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';

  interface Props {
    puzzle: PuzzleDraft;
    numbers: number[];
    /** Empty if it is not known where the time went. */
    cellMs: number[];
    job: PlayJob;
    onClose: () => void;
  }

  let { puzzle, numbers, cellMs, job, onClose }: Props = $props();

  let review = $state.raw<Extract<PlayOutput, { type: 'review' }> | null>(null);
  const { width, height } = $derived(puzzle);
  const longestMs = $derived(Math.max(...cellMs));
  const slowest = $derived(cellName(puzzle, cellMs.indexOf(longestMs)));

  onMount(async () => {
    const output = await jobs.run('play', job);
    if (output.type === 'review') review = output;
  });
</script>

<Sheet title={t('review')} {onClose}>
  {#if cellMs.length > 0}
    <h3>{t('review-time')}</h3>
    <figure class="stack">
      <svg viewBox="0 0 {width} {height}" aria-hidden="true">
        <rect {width} {height} fill="var(--cell)" />
        {#each cellMs as ms, cell (cell)}
          <g transform="translate({cell % width} {Math.floor(cell / width)})">
            <!-- The root keeps one long wait from washing out all the others. -->
            <rect width="1" height="1" opacity={Math.sqrt(ms / (longestMs || 1))} />
            <text x="0.5" y="0.68" class={{ clue: puzzle.givens[cell] }}>
              {numbers[cell]}
            </text>
          </g>
        {/each}
        <Walls shape={puzzle} />
      </svg>
      <figcaption class="muted">
        {t('review-longest', { cell: slowest, time: formatTime(longestMs) })}
      </figcaption>
    </figure>
  {/if}
  {#if review && review.needed.length > 0}
    <h3>{t('review-techniques')}</h3>
    <ul>
      {#each review.needed as { lesson, count } (lesson)}
        <li><span>{lessonName(lesson)}</span> <span class="figures">{count}×</span></li>
      {/each}
    </ul>
  {/if}
  {#snippet footer()}
    {#if review?.practise}
      {const lesson = $derived(review.practise)}
      <p class="muted">{t(review.hinted ? 'review-hinted' : 'review-stalled')}</p>
      <Button
        kind="primary"
        icon={GraduationCap}
        onclick={() => navigation.go({ name: 'learn', lesson })}
      >
        {t('practise', { technique: lessonName(lesson) })}
      </Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  svg {
    --wall-width: 2px;
    width: 100%;
    max-height: 38vh;
    overflow: visible;
  }

  g rect {
    fill: var(--heat);
  }

  text {
    fill: var(--ink);
    font-size: 0.5px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  .clue {
    font-weight: 800;
  }

  li {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
</style>
