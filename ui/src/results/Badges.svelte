<!-- @component What is special about a solve, and how hard its puzzle was. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Zap from '@lucide/svelte/icons/zap';
  import { jobs } from '../app/jobs';
  import Stars from '../components/Stars.svelte';
  import type { SolveView } from '../generated/api';
  import { levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';

  /** `best` words a best time, if it is one. */
  let { result, best }: { result: SolveView; best: string | null } = $props();

  const { level } = $derived(result.solve.category);
  let stars = $state(0);

  $effect(() => {
    if (!result.board) return;
    const job = { type: 'stars', puzzle: result.board.puzzle, level } as const;
    // Without a connection, a browser may lack the module that rates. The result stands without it.
    jobs.run('records', job).then((output) => (stars = output.stars), console.warn);
  });
</script>

<ul>
  {#if result.board}
    <li>
      {levelName(level)} · {t('stars-wanted')}
      <span class={{ pending: stars === 0 }}>
        <Stars {stars} />
      </span>
    </li>
  {/if}
  {#if best}<li class="best"><Zap size={16} />{best}</li>{/if}
  {#if result.streak > 0}
    <li class="streak"><Flame size={16} />{t('streak', { days: result.streak })}</li>
  {/if}
  {#if result.late}<li>{t('finished-late')}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) 6px;
    justify-content: center;
  }

  li,
  span {
    display: flex;
    align-items: center;
  }

  li {
    gap: 6px;
    padding: var(--space-1) 10px;
    border-radius: 999px;
    background: var(--sunken);
    font-size: var(--text-small);
    font-weight: 600;
  }

  .pending {
    visibility: hidden;
  }

  .best {
    background: var(--pastel-0);
  }

  .streak {
    background: var(--pastel-5);
  }
</style>
