<!-- @component A solved puzzle's level, stars and number, kept apart from the player's result. -->
<script lang="ts">
  import { jobs } from '../app/jobs';
  import Stars from '../components/Stars.svelte';
  import type { Level, SolvedBoard } from '../generated/api';
  import { levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';

  /** `named` says that the title has the level already. */
  let { board, level, named }: { board: SolvedBoard; level: Level; named: boolean } = $props();

  let stars = $state(0);

  $effect(() => {
    const job = { type: 'stars', puzzle: board.puzzle, level } as const;
    // Without a connection, a browser may lack the module that rates. The result stands without it.
    jobs.run('results', job).then((output) => (stars = output.stars), console.warn);
  });
</script>

<p class="muted figures">
  {#if !named}{levelName(level)}{/if}
  {#if stars > 0}<Stars {stars} />{/if}
  {#if !named || stars > 0}·{/if}
  {t('puzzle-number', { number: board.number })}
</p>

<style>
  p {
    margin: calc(-1 * var(--space-2)) 0;
    text-align: center;
  }
</style>
