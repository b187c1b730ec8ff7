<!-- @component A key moment on the player's own board: try it again, then see what was there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import Board from '../board/Board.svelte';
  import { cellName, regionSizes } from '../board/geometry';
  import type { Marks } from '../board/marks';
  import Button from '../components/Button.svelte';
  import type { KeyMoment } from '../generated/api';
  import { marksOf, textOf } from '../hints/frames';
  import Links from '../hints/Links.svelte';
  import Stepper from '../hints/Stepper.svelte';
  import { t } from '../i18n/i18n.svelte';
  import LessonLayout from '../learn/LessonLayout.svelte';
  import { Retry } from './retry.svelte';
  import { factsOf } from './words';

  /** `card` is the coach's card that led here. */
  let { moment, card }: { moment: KeyMoment; card?: string } = $props();

  const { cause, situation } = $derived(moment);
  const { puzzle, numbers, notes } = $derived(situation);
  const retry = untrack(() => new Retry(moment));
  const { stage, selected, pages, right } = $derived(retry);
  const page = $derived(pages[retry.position]);
  const isOver = $derived(stage === 'found' || stage === 'shown');

  const marks = $derived.by((): Marks => {
    if (page) return marksOf(page.frame);
    if (right) return { [right.cell]: { ghost: right.digit, tint: 'target' } };
    if (stage !== 'looking' || cause.type !== 'mistake') return {};
    return { [cause.number.cell]: { ghost: cause.number.digit, mistake: true } };
  });

  const pad = $derived.by(() => {
    if (stage !== 'trying') return null;
    const sizes = regionSizes(puzzle);
    const fitting = selected !== null && !numbers[selected] ? (sizes[selected] ?? 0) : 0;
    return { size: Math.max(...sizes), fitting };
  });

  $effect(() => {
    if (isOver) untrack(() => card && void session.send({ type: 'put_aside', key: card }));
  });
</script>

<LessonLayout
  title={t(`moment-${cause.type}`, factsOf(cause, puzzle))}
  {pad}
  onDigit={(digit) => retry.answer(digit)}
>
  {#snippet board()}
    <Board
      {puzzle}
      {numbers}
      {notes}
      {marks}
      bind:selected={() => selected, (cell) => retry.select(cell)}
      showSelection={stage === 'trying'}
      labels
    >
      {#snippet overlay()}{#if page}<Links frame={page.frame} shape={puzzle} />{/if}{/snippet}
    </Board>
  {/snippet}
  {#snippet words()}
    {#if page}
      {#if isOver}<h2>
          {#if stage === 'found'}{t('practice-right')}{/if}
          {t(page.title)}
        </h2>{/if}
      <p class={{ miss: !isOver }}>{textOf(page.frame, puzzle)}</p>
    {:else if stage === 'found' && right}
      <h2>{t('practice-right')}</h2>
      <p>{t('moment-found', { digit: right.digit, cell: cellName(puzzle, right.cell) })}</p>
    {:else if stage === 'looking'}
      <p>{t(`moment-story-${cause.type}`, factsOf(cause, puzzle))}</p>
    {:else}
      <p>{t(isOver ? 'moment-none' : right ? 'moment-leap' : 'moment-task')}</p>
    {/if}
  {/snippet}
  {#snippet buttons()}
    {#if pages.length > 1}<Stepper count={pages.length - 1} bind:position={retry.position} />{/if}
    <span class="space"></span>
    {#if isOver}
      <Button compact kind="primary" onclick={() => navigation.back()}>{t('editor-done')}</Button>
    {:else}
      <Button compact onclick={() => retry.show()}>{t('practice-show')}</Button>
      {#if stage === 'looking'}
        <Button compact kind="primary" onclick={() => retry.begin()}>{t('moment-try')}</Button>
      {/if}
    {/if}
  {/snippet}
</LessonLayout>

<style>
  h2 {
    color: var(--accent);
    font-size: inherit;
  }

  .miss {
    color: var(--error);
  }

  .space {
    flex: 1;
  }
</style>
