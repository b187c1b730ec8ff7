<!-- @component The lessons in order, grouped by the level that first needs them. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { onMount } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import { coach } from '../coach/coach.svelte';
  import { describeSkill } from '../coach/words';
  import IconButton from '../components/IconButton.svelte';
  import RowCard from '../components/RowCard.svelte';
  import type { TopicProgress } from '../generated/api';
  import { topicName } from '../hints/sentences';
  import Place from '../home/Place.svelte';
  import { levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import Progress from './Progress.svelte';
  import RulesSheet from './RulesSheet.svelte';

  let { course }: { course: TopicProgress[] } = $props();

  const levels = $derived([...new Set(course.map(({ level }) => level))]);
  const { coaching } = $derived(coach);
  let showsRules = $state(false);

  /** A skill that arrived later would move the rows under a finger. */
  let isJudged = $state(false);

  onMount(() => void coach.refresh({ skills: true }).finally(() => (isJudged = true)));
</script>

<Place title={t('menu-learn')}>
  {#snippet actions()}
    <IconButton icon={BookOpen} label={t('rules')} onclick={() => (showsRules = true)} />
  {/snippet}
  <div class="columns">
    {#each isJudged ? levels : [] as level (level)}
      <section>
        <h2 class="muted">
          {level ? levelName(level) : t(coaching?.lesson === 'rules' ? 'course-start' : 'rules')}
        </h2>
        <ul>
          {#each course.filter((entry) => entry.level === level) as entry (entry.topic)}
            {const skill = $derived(coaching?.skills.find(({ topic }) => topic === entry.topic))}
            <li>
              <button
                type="button"
                aria-current={entry.topic === coaching?.lesson ? 'step' : undefined}
                onclick={() => navigation.go({ name: 'learn', lesson: entry.topic })}
              >
                <span class="name">
                  <span>{topicName(entry.topic)}</span>
                  {#if skill && level}<span class="muted">{describeSkill(skill)}</span>{/if}
                </span>
                <Progress
                  count={entry.count}
                  goal={entry.goal}
                  done={skill?.standing === 'alone'}
                />
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
    {#if isJudged}<RowCard
        icon={FlaskConical}
        tint={4}
        title={t('menu-lab')}
        details={[t('learn-lab')]}
        onclick={() => navigation.go({ name: 'lab' })}
      />{/if}
  </div>
</Place>

{#if showsRules}<RulesSheet onClose={() => (showsRules = false)} />{/if}

<style>
  .columns {
    columns: 20rem 2;
    column-gap: var(--space-5);
  }

  section {
    padding-bottom: var(--space-4);
    break-inside: avoid;
  }

  h2 {
    margin: 0 var(--space-1) var(--space-1);
  }

  ul {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    min-height: 50px;
    padding: var(--space-1) var(--space-4);
    font-weight: 600;
    text-align: start;
    outline-offset: -3px;
  }

  [aria-current] {
    background: var(--accent-soft);
  }

  button:active {
    background: var(--sunken);
  }

  .name .muted {
    font-weight: 400;
  }

  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.2;
    flex: 1;
    min-width: 0;
  }
</style>
