<!-- @component Next for you: one thing to do, with its reason. -->
<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import X from '@lucide/svelte/icons/x';
  import { MediaQuery } from 'svelte/reactivity';
  import { playEasy, playLevel, playNeeding } from '../app/games';
  import { navigation } from '../app/navigation.svelte';
  import IconButton from '../components/IconButton.svelte';
  import RowCard from '../components/RowCard.svelte';
  import type { Card, CoachTask } from '../generated/api';
  import { topicName } from '../hints/sentences';
  import { levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import { coach } from './coach.svelte';

  const { card } = $derived(coach);
  const roomy = new MediaQuery('min-width: 375px');

  /** The title and the reason. */
  function wordsFor(task: CoachTask): [string, string] {
    switch (task.type) {
      case 'rules':
        return [t('welcome'), t('welcome-detail')];
      case 'lesson':
        return [
          t('coach-learn', { technique: topicName(task.topic) }),
          t(`coach-lesson-${task.why}`),
        ];
      case 'puzzle':
        return [t('coach-puzzle', { technique: topicName(task.topic) }), t('coach-puzzle-why')];
      case 'moment':
        return [t('coach-moment'), t(`coach-moment-${task.cause.type}`, { days: task.daysAgo })];
      case 'level':
        return [t('coach-level', { level: levelName(task.level) }), t(`coach-level-${task.why}`)];
    }
  }

  function take({ task, key }: Card): void {
    if (task.type === 'level') void (task.why === 'first' ? playEasy() : playLevel(task.level));
    else if (task.type === 'puzzle') void playNeeding(task.topic);
    else if (task.type === 'moment') {
      navigation.go({ name: 'review', id: task.id, moment: task.step, card: key });
    } else navigation.go({ name: 'learn', lesson: task.type === 'rules' ? 'rules' : task.topic });
  }
</script>

<!-- It keeps its room while it is worked out, so that nothing moves under the finger. -->
{#if card !== null}
  <div>
    {#if card}
      {const [title, reason] = $derived(wordsFor(card.task))}
      <RowCard
        tint={0}
        icon={roomy.current ? Compass : undefined}
        label={t('coach-for-you')}
        {title}
        details={[reason]}
        onclick={() => take(card)}
      >
        {#snippet action()}
          <IconButton icon={X} label={t('coach-skip')} onclick={() => coach.skip(card)} />
        {/snippet}
      </RowCard>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 4.5rem;
    border-radius: var(--radius);
    background: var(--pastel-0);
  }
</style>
