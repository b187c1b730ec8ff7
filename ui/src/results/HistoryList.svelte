<!-- @component The latest solves, and on request all of them. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { onMount } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import Picture from '../board/Picture.svelte';
  import Button from '../components/Button.svelte';
  import RowCard from '../components/RowCard.svelte';
  import { describeKind, formatDay, levelName, nameDaily } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import { History } from './history.svelte';
  import { describeScore, scoreOf } from './words';

  /** `few` is how many show before the player asks for more. */
  let { few }: { few: number } = $props();

  const history = navigation.keep('history', () => new History());
  const entries = $derived(history.unfolded ? history.entries : history.entries.slice(0, few));

  onMount(() => void history.refresh());
</script>

<section>
  <h2>{t('history')}</h2>
  <ul>
    {#each entries as { solve, puzzle, tints }, index (solve.id)}
      {const day = $derived(formatDay(solve.epochMs))}
      {const above = $derived(entries[index - 1])}
      {const score = $derived(describeScore(scoreOf(solve)))}
      {#snippet picture()}
        {#if puzzle}<Picture {puzzle} numbers={[]} {tints} />{/if}
      {/snippet}
      <li class="vivid">
        {#if !above || formatDay(above.solve.epochMs) !== day}<h3 class="muted">{day}</h3>{/if}
        <RowCard
          icon={CircleCheck}
          picture={puzzle ? picture : undefined}
          title={solve.daily
            ? nameDaily(solve.daily, solve.category)
            : describeKind(solve.category)}
          details={[solve.daily ? `${levelName(solve.category.level)} · ${score}` : score]}
          onclick={() => navigation.go({ name: 'result', id: solve.id })}
        />
      </li>
    {/each}
  </ul>
  {#if entries.length < (history.total ?? 0)}
    <Button onclick={() => history.showMore()}>{t('history-more')}</Button>
  {/if}
</section>

<style>
  section,
  ul,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    align-content: start;
  }

  li {
    gap: var(--space-1);
  }
</style>
