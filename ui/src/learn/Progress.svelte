<!-- @component A dot for each success on the way to `goal`, then a tick and the count. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { range } from '../board/geometry';
  import { t } from '../i18n/i18n.svelte';

  /** A lesson is `done` too for a player who finds its technique in real puzzles. */
  let { count, goal, done = false }: { count: number; goal: number; done?: boolean } = $props();

  const isOpen = $derived(count < goal && !done);
  const label = $derived(isOpen ? t('lesson-progress', { count, goal }) : t('lesson-done'));
</script>

<span class="progress figures" role="img" aria-label={label}>
  {#if isOpen}
    {#each range(goal) as index (index)}<i class={{ reached: index < count }}></i>{/each}
  {:else}
    {#if goal > 1 && count >= goal}{count}{/if}<CircleCheck size={22} />
  {/if}
</span>

<style>
  .progress {
    display: inline-flex;
    flex: none;
    gap: 6px;
    align-items: center;
    color: var(--accent);
    font-size: 14px;
    font-weight: 600;
  }

  i {
    width: 10px;
    height: 10px;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
  }

  .reached {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
