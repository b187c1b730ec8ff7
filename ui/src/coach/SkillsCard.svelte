<!-- @component The techniques that the player has met, and how each stands. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { topicName } from '../hints/sentences';
  import { t } from '../i18n/i18n.svelte';
  import { coach } from './coach.svelte';
  import { describeSkill } from './words';

  const met = $derived(
    coach.coaching?.skills.filter((it) => it.topic !== 'rules' && it.standing !== 'not_met') ?? [],
  );

  onMount(() => void coach.refresh({ skills: true }));
</script>

{#if met.length > 0}
  <section class="card stack">
    <h2>{t('stats-techniques')}</h2>
    <ul>
      {#each met as skill (skill.topic)}
        <li>
          <span>{topicName(skill.topic)}</span>
          <span class={['muted', { alone: skill.standing === 'alone' }]}>
            {describeSkill(skill)}
          </span>
        </li>
      {/each}
    </ul>
    <p class="muted">{t('stats-techniques-explanation')}</p>
  </section>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    justify-content: space-between;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  .alone {
    color: var(--accent);
    font-weight: 600;
  }
</style>
