<!-- @component A solve without a journal: where the time went, and the techniques it needed. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { cellName, columnName, paperPath, range } from '../board/geometry';
  import Walls from '../board/Walls.svelte';
  import Screen from '../components/Screen.svelte';
  import type { Summary } from '../generated/api';
  import { topicName } from '../hints/sentences';
  import { formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import PractiseButton from './PractiseButton.svelte';
  import type { Reviewed } from './reviewing';

  let { reviewed, summary }: { reviewed: Reviewed; summary: Summary } = $props();

  const { puzzle, numbers, cellMs, solved } = $derived(reviewed);
  const { width, height } = $derived(puzzle);
  const longestMs = $derived(Math.max(...cellMs));
  const slowest = $derived(cellMs.indexOf(longestMs));
  /** Room for the coordinates, in cells: about as many pixels on a board of any size. */
  const margin = $derived(Math.max(width, height) / 13);
</script>

<Screen title={t('review')}>
  {#if cellMs.length > 0}
    <h2>{t('review-time')}</h2>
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
        <path d={paperPath(puzzle)} fill="var(--cell)" />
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
  {#if summary.needed.length > 0}
    <h2>{t('review-techniques')}</h2>
    <ul>
      {#each summary.needed as { topic, count, unaided } (topic)}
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
  {#if summary.practise}
    <div class="stack">
      <PractiseButton lesson={summary.practise} hinted={solved.help.hinted !== null} />
    </div>
  {/if}
</Screen>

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
