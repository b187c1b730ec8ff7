<!-- @component Every solve, the latest first. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { onMount } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import RegionTints from '../board/RegionTints.svelte';
  import Walls from '../board/Walls.svelte';
  import Button from '../components/Button.svelte';
  import Screen from '../components/Screen.svelte';
  import { describeKind, formatDay, levelName, nameDaily } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import { History } from './history.svelte';
  import { describeScore, scoreOf } from './words';

  const history = navigation.keep('history', () => new History());

  onMount(() => void history.refresh());

  function visit(id: string): void {
    history.visited = id;
    navigation.go({ name: 'result', id });
  }
</script>

<Screen title={t('menu-history')}>
  {#if history.total === 0}<p class="muted">{t('history-empty')}</p>{/if}
  <ul>
    {#each history.entries as { solve, puzzle, tints }, index (solve.id)}
      {const day = $derived(formatDay(solve.epochMs))}
      {const above = $derived(history.entries[index - 1])}
      <li>
        {#if !above || formatDay(above.solve.epochMs) !== day}<h2 class="muted">{day}</h2>{/if}
        <button
          type="button"
          class="card"
          onclick={() => visit(solve.id)}
          {@attach (row) => {
            if (solve.id === history.visited) row.scrollIntoView({ block: 'center' });
          }}
        >
          {#if puzzle}
            <svg class="vivid" viewBox="0 0 {puzzle.width} {puzzle.height}" aria-hidden="true">
              <RegionTints shape={puzzle} {tints} />
              <Walls shape={puzzle} />
            </svg>
          {:else}
            <CircleCheck size={48} strokeWidth={1} color="var(--accent)" />
          {/if}
          <span class="words">
            <b>{solve.daily ? nameDaily(solve.daily) : describeKind(solve.category)}</b>
            <span class="muted figures">
              {#if solve.daily}{levelName(solve.category.level)} ·{/if}
              {describeScore(scoreOf(solve))}
            </span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if history.entries.length < (history.total ?? 0)}
    <Button onclick={() => history.loadMore()}>{t('history-more')}</Button>
  {/if}
</Screen>

<style>
  ul,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  li + li h2 {
    margin-top: var(--space-2);
  }

  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    text-align: start;
  }

  svg {
    --wall-width: 1px;
    --line-width: 0;
    width: 48px;
    height: 48px;
    overflow: visible;
  }

  .words {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
</style>
