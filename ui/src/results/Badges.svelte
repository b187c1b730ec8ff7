<!-- @component What is special about a solve. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Flame from '@lucide/svelte/icons/flame';
  import Zap from '@lucide/svelte/icons/zap';
  import type { SolveView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';

  /** `best` words a best time, if it is one. */
  let { result, best }: { result: SolveView; best: string | null } = $props();
</script>

<ul>
  {#if best}<li class="best"><Zap size={16} />{best}</li>{/if}
  {#if result.milestone}
    <li class="feat"><Flame size={16} />{t('streak-milestone', { days: result.streak })}</li>
  {:else if result.streak > 0}
    <li class="streak"><Flame size={16} />{t('streak', { days: result.streak })}</li>
  {/if}
  {#if result.perfectMonth}<li class="feat"><Award size={16} />{t('perfect-month')}</li>{/if}
  {#if result.late}<li>{t('finished-late')}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) 6px;
    justify-content: center;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: var(--space-1) 10px;
    border-radius: 999px;
    background: var(--sunken);
    font-size: var(--text-small);
    font-weight: 600;
  }

  .best {
    background: var(--pastel-0);
  }

  .feat {
    background: var(--accent);
    color: var(--on-accent);
  }

  .streak {
    background: var(--pastel-5);
  }
</style>
