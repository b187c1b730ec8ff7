<!-- @component The first lesson: a few cells to fill, where each wrong number shows its clash. -->
<script lang="ts">
  import { playEasy } from '../app/games';
  import { feel } from '../app/haptics';
  import { jobs } from '../app/jobs';
  import { navigation } from '../app/navigation.svelte';
  import Board from '../board/Board.svelte';
  import { cellName, regionAround, regionSizes } from '../board/geometry';
  import { addMark, type Marks } from '../board/marks';
  import Button from '../components/Button.svelte';
  import type { Clash, RulesLesson, Topic } from '../generated/api';
  import { topicName } from '../hints/sentences';
  import { t } from '../i18n/i18n.svelte';
  import LessonLayout from './LessonLayout.svelte';
  import Progress from './Progress.svelte';

  let { next, onDone }: { next?: Topic; onDone: () => void } = $props();

  let lesson = $state.raw<RulesLesson>();
  let filled = $state(0);
  let clash = $state.raw<Clash>();

  void jobs.run('learn', { type: 'rules' }).then((output) => (lesson = output.lesson));

  const task = $derived(lesson?.tasks[filled]);
  const numbers = $derived.by(() => {
    const grid = [...(lesson?.puzzle.givens ?? [])];
    for (const { answer } of lesson?.tasks.slice(0, filled) ?? []) grid[answer.cell] = answer.digit;
    return grid;
  });
  const marks = $derived.by((): Marks => {
    if (!lesson || !task) return {};
    const { cell } = task.answer;
    const lit = addMark({}, regionAround(lesson.puzzle, cell), { tint: 'region' });
    addMark(lit, task.because, { tint: 'cause' });
    if (clash && 'cells' in clash) addMark(lit, clash.cells, { mistake: true });
    return addMark(lit, [cell], { tint: 'target', ghost: clash?.digit });
  });

  function answer(digit: number): void {
    if (!task) return;
    clash = task.clashes.find((broken) => broken.digit === digit);
    feel(clash ? 'warning' : 'tap');
    if (digit !== task.answer.digit) return;
    filled += 1;
    if (filled === lesson?.tasks.length) onDone();
  }

  function play(): void {
    navigation.leave();
    if (navigation.screen.name !== 'play') void playEasy();
  }
</script>

{#if lesson}
  {const { puzzle, tasks } = $derived(lesson)}
  {const sizes = $derived(regionSizes(puzzle))}
  {const size = $derived(sizes[task?.answer.cell ?? 0] ?? 0)}
  <LessonLayout
    title={topicName('rules')}
    pad={task ? { size: Math.max(...sizes), fitting: size } : null}
    onDigit={answer}
  >
    {#snippet board()}<Board {puzzle} {numbers} {marks} showSelection={false} labels />{/snippet}
    {#snippet words()}
      {#if !task}
        <h2>{t('rules-done')}</h2>
        <p>{t('rules-footnote')}</p>
      {:else}
        {const cell = $derived(cellName(puzzle, task.answer.cell))}
        {#if !clash}<h2>{t(task.rule === 'region' ? 'rule-regions' : 'rule-touching')}</h2>{/if}
        <p>{t(`rules-ask-${task.rule}`, { cell, size })}</p>
        {#if clash}
          {const key = $derived(clash.type === 'touching' ? 'rules-touches' : 'rules-repeats')}
          <p class="clash">{t(key, { digit: clash.digit })}</p>
        {/if}
      {/if}
    {/snippet}
    {#snippet buttons()}
      {#if task}
        <span class="progress"><Progress count={filled} goal={tasks.length} /></span>
      {:else}
        <Button compact onclick={() => navigation.replace({ name: 'learn', lesson: next })}>
          {t('next-lesson')}
        </Button>
      {/if}
      <Button compact kind={task ? 'quiet' : 'primary'} onclick={play}>
        {t(task ? 'rules-skip' : 'rules-play')}
      </Button>
    {/snippet}
  </LessonLayout>
{/if}

<style>
  h2 {
    color: var(--accent);
    font-size: inherit;
  }

  .clash {
    color: var(--error);
  }

  .progress {
    display: flex;
    flex: 1;
    padding-left: var(--space-3);
  }
</style>
