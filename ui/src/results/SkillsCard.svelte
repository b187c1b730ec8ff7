<!-- @component The techniques that the latest puzzles needed, and how often each was found unaided. -->
<script lang="ts">
  import { jobs } from '../app/jobs';
  import type { ResultsJob } from '../generated/api';
  import { topicName } from '../hints/sentences';
  import { t } from '../i18n/i18n.svelte';

  let { job }: { job: ResultsJob } = $props();
</script>

{#await jobs.run('results', job) then output}
  {#if output.type === 'techniques' && output.skills.length > 0}
    <section class="card stack">
      <h2>{t('stats-techniques')}</h2>
      <ul class="stack">
        {#each output.skills as { topic, needed, unaided } (topic)}
          <li style:--share="{(100 * unaided) / needed}%">
            <span>{topicName(topic)}</span>
            <span class="muted figures">{t('stats-technique-share', { unaided, needed })}</span>
          </li>
        {/each}
      </ul>
      <p class="muted">{t('stats-techniques-explanation')}</p>
    </section>
  {/if}
{/await}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    align-items: baseline;
  }

  li::after {
    content: '';
    grid-column: 1 / -1;
    height: 6px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--accent) var(--share), var(--sunken) 0);
  }
</style>
