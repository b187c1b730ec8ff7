<!-- @component One technique: the idea on a real board, then as many exercises as are wanted. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { onMount, untrack } from 'svelte';
  import { playNeeding } from '../app/games';
  import { navigation } from '../app/navigation.svelte';
  import Board from '../board/Board.svelte';
  import { regionSizes } from '../board/geometry';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import type { Topic, TopicProgress } from '../generated/api';
  import { marksOf, textOf } from '../hints/frames';
  import Links from '../hints/Links.svelte';
  import { topicName } from '../hints/sentences';
  import Stepper from '../hints/Stepper.svelte';
  import { t } from '../i18n/i18n.svelte';
  import LessonLayout from './LessonLayout.svelte';
  import { Practice } from './practice.svelte';
  import Progress from './Progress.svelte';

  interface Props {
    progress: TopicProgress;
    next?: Topic;
    onFound: () => void;
  }

  let { progress, next, onFound }: Props = $props();

  const { topic, count, goal } = $derived(progress);
  const practice = untrack(() => navigation.keep(topic, () => new Practice(topic)));
  const { worked, stage, frame, selected, asked, explaining } = $derived(practice);
  const found = $derived(!explaining && stage.name === 'found');
  const missed = $derived(asked && stage.name === 'asked' && stage.miss !== undefined);
  const steps = $derived(practice.telling?.walk.length ?? 0);

  const pad = $derived.by(() => {
    if (!worked || !asked) return null;
    const sizes = regionSizes(worked.drill.puzzle);
    const open = selected !== null && !worked.drill.numbers[selected];
    const fitting = open ? (sizes[selected] ?? 0) : 0;
    return { size: Math.max(...sizes), fitting, notes: !worked.places };
  });

  const forward = $derived.by(() => {
    if (explaining) return practice.hasExercise ? 'practice-return' : 'practice-start';
    if (stage.name !== 'asked') return 'practice-next';
    return stage.nudged ? 'practice-show' : 'hint';
  });

  onMount(() => {
    void practice.start();
    return () => practice.stop();
  });

  // Back leads from the example to the exercise beneath it.
  $effect(() => {
    if (explaining && practice.hasExercise) return navigation.layer(() => void practice.proceed());
  });

  async function answer(digit: number): Promise<void> {
    if (await practice.answer(digit)) onFound();
  }
</script>

<LessonLayout title={topicName(topic)} {pad} onDigit={answer}>
  {#snippet actions()}
    <Progress {count} {goal} />
    <IconButton icon={BookOpen} label={t('practice-example')} onclick={() => practice.explain()} />
  {/snippet}
  {#snippet board()}
    {#if worked}
      {const { puzzle, numbers, notes } = $derived(worked.drill)}
      <!-- Singles are found without notes, as they are in play. -->
      <Board
        {puzzle}
        {numbers}
        notes={worked.places ? [] : notes}
        marks={frame ? marksOf(frame) : {}}
        bind:selected={() => selected, (cell) => !explaining && practice.select(cell)}
        showSelection={asked}
        labels
      >
        {#snippet overlay()}{#if frame}<Links {frame} shape={puzzle} />{/if}{/snippet}
      </Board>
    {/if}
  {/snippet}
  {#snippet words()}
    {#if explaining && practice.position === 0}
      <p>{t(`idea-${topic}`)}</p>
    {:else if found}
      <h2>{t('practice-right')}</h2>
    {:else if asked}
      <p>{t(`task-${topic}`)}</p>
    {/if}
    {#if frame && worked}
      <p class={missed ? 'miss' : { reason: explaining || asked }}>
        {textOf(frame, worked.drill.puzzle)}
      </p>
    {/if}
    {#if worked?.hasPuzzles && !asked}
      <div class="whole">
        <Button compact onclick={() => playNeeding(topic)}>{t('practice-puzzle')}</Button>
      </div>
    {/if}
  {/snippet}
  {#snippet buttons()}
    {#if steps > 0}<Stepper count={steps} bind:position={practice.position} />{/if}
    <span class="space"></span>
    {#if next && found && count >= goal}
      <Button compact onclick={() => navigation.replace({ name: 'learn', lesson: next })}>
        {t('next-lesson')}
      </Button>
    {/if}
    {#if worked}
      <Button
        compact
        kind={asked ? 'plain' : 'primary'}
        onclick={() => (asked ? practice.help() : practice.proceed())}
      >
        {t(forward)}
      </Button>
    {/if}
  {/snippet}
</LessonLayout>

<style>
  h2,
  .reason {
    color: var(--accent);
    font-size: inherit;
    font-weight: 600;
  }

  .miss {
    color: var(--error);
  }

  .whole {
    margin-top: auto;
  }

  .space {
    flex: 1;
  }
</style>
