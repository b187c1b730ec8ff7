<!-- @component After a solve: where the time went, the techniques needed, and one to practise. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { onMount } from 'svelte';
  import { jobs } from '../app/jobs';
  import { navigation } from '../app/navigation.svelte';
  import { cellName, columnName, range } from '../board/geometry';
  import Walls from '../board/Walls.svelte';
  import Button from '../components/Button.svelte';
  import Sheet from '../components/Sheet.svelte';
  import type { Debrief, PuzzleDraft, Solved } from '../generated/api';
  import { topicName } from '../hints/sentences';
  import { formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';

  interface Props {
    puzzle: PuzzleDraft;
    numbers: number[];
    /** Empty if it is not known where the time went. */
    cellMs: number[];
    solved: Solved;
    onClose: () => void;
  }

  let { puzzle, numbers, cellMs, solved, onClose }: Props = $props();

  let review = $state.raw<Debrief | null>(null);
  const { width, height } = $derived(puzzle);
  const longestMs = $derived(Math.max(...cellMs));
  const slowest = $derived(cellMs.indexOf(longestMs));
  /** Room for the coordinates, in cells: about as many pixels on a board of any size. */
  const margin = $derived(Math.max(width, height) / 13);

  onMount(async () => {
    review = (await jobs.run('play', { type: 'debrief', solved })).debrief;
  });
</script>

<Sheet title={t('review')} {onClose}>
  {#if cellMs.length > 0}
    <h3>{t('review-time')}</h3>
    <figure class="stack">
      <svg viewBox="{-margin} {-margin} {width + 2 * margin} {height + margin}" aria-hidden="true">
        <g class="labels" font-size={margin * 0.7}>
          {#each range(width) as x (x)}
            <text x={x + 0.5} y={-margin * 0.3}>{columnName(x)}</text>
          {/each}
          {#each range(height) as y (y)}
            <text x={-margin * 0.55} y={y + 0.5 + margin * 0.25}>{y + 1}</text>
          {/each}
        </g>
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
        <circle cx={(slowest % width) + 0.5} cy={Math.floor(slowest / width) + 0.5} r="0.4" />
      </svg>
      <figcaption class="muted">
        {t('review-longest', { cell: cellName(puzzle, slowest), time: formatTime(longestMs) })}
      </figcaption>
    </figure>
  {/if}
  {#if review && review.needed.length > 0}
    <h3>{t('review-techniques')}</h3>
    <ul>
      {#each review.needed as { topic, count, unaided } (topic)}
        <li>
          <span class="name">{topicName(topic)}</span>
          {#if unaided}<span class="unaided">
              <CircleCheck size={16} />{t('review-unaided')}
            </span>{/if}
          <span class="figures">{count}×</span>
        </li>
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
        {t('practise', { technique: topicName(lesson) })}
      </Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  svg {
    --wall-width: 2px;
    width: 100%;
    max-height: 32vh;
    overflow: visible;
  }

  g rect {
    fill: var(--heat);
  }

  circle {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.07;
  }

  text {
    fill: var(--ink);
    font-size: 0.5px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  .labels text {
    fill: var(--muted);
    font-size: inherit;
  }

  .clue {
    font-weight: 800;
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  .name {
    flex: 1;
  }

  .unaided {
    display: flex;
    flex: none;
    gap: var(--space-1);
    align-items: center;
    color: var(--accent);
    font-size: var(--text-small);
  }

  .figures {
    min-width: 3ch;
    text-align: end;
  }
</style>
