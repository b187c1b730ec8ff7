<!-- @component How many puzzles were solved in all, and in each of the last weeks. -->
<script lang="ts">
  import type { Progress } from '../generated/api';
  import { allOf, formatDate } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import Figures from '../components/Figures.svelte';

  let { progress }: { progress: Progress } = $props();

  const { solved, unaided, weeks } = $derived(progress);
  const counts = $derived(weeks.map((week) => week.solved));
  const most = $derived(Math.max(...counts, 1));
</script>

<section class="card stack">
  <Figures
    figures={[
      { name: t('stats-total'), value: solved },
      { name: t('stats-unaided'), value: unaided },
    ]}
  />
  <h2>{t('stats-weeks')}</h2>
  <div role="img" aria-label={t('stats-weeks-chart', { counts: allOf(counts) })}>
    <div class="chart figures">
      {#each weeks as week (week.monday)}
        <div>
          {#if week.solved > 0}
            {week.solved}
            <span class="bar" style:height="{(64 * week.solved) / most}px">
              <span style:height="{(100 * week.unaided) / week.solved}%"></span>
            </span>
          {/if}
        </div>
      {/each}
    </div>
    <div class="ends muted">
      <span>{weeks[0] && formatDate(weeks[0].monday, { day: 'numeric', month: 'short' })}</span>
      <span>{t('stats-this-week')}</span>
    </div>
  </div>
</section>

<style>
  .chart {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
    align-items: end;
    height: 82px;
    border-bottom: 1px solid var(--line);
    font-size: 11px;
    text-align: center;
    white-space: nowrap;
  }

  .bar {
    display: grid;
    align-items: end;
    min-height: 3px;
    border: 1.5px solid var(--accent);
    border-radius: 3px 3px 0 0;
  }

  .bar span {
    background: var(--accent);
  }

  .ends {
    display: flex;
    justify-content: space-between;
  }
</style>
