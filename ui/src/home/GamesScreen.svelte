<!-- @component My games: those in progress, My puzzles, and the ways to bring one in or put some on paper. -->
<script lang="ts">
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { navigation } from '../app/navigation.svelte';
  import { LiveOverview } from '../app/overview.svelte';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import RowCard from '../components/RowCard.svelte';
  import Sheet from '../components/Sheet.svelte';
  import type { GameSummary } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import AddPuzzleSheet from './AddPuzzleSheet.svelte';
  import GameCard from './GameCard.svelte';
  import Place from './Place.svelte';

  /** More than a screen holds. A long list grows by so many a frame, and so opens at once. */
  const BATCH = 24;

  const live = new LiveOverview();
  let doomed = $state.raw<GameSummary | null>(null);
  let adding = $state(false);
  let shown = $state(BATCH);

  $effect(() => {
    if (shown >= (live.current?.games.length ?? 0)) return;
    const frame = requestAnimationFrame(() => setTimeout(() => (shown += BATCH)));
    return () => cancelAnimationFrame(frame);
  });

  function warning({ again, daily }: GameSummary): string {
    if (daily && daily === live.current?.rescue?.date) return t('delete-ends-streak');
    return again ? t('delete-replay-warning') : t('delete-game-warning');
  }

  async function remove(): Promise<void> {
    if (doomed) void session.send({ type: 'delete', id: doomed.id });
    doomed = null;
    await live.refresh();
  }
</script>

<Place title={t('menu-games')}>
  {#if live.current}
    {const count = $derived(live.current.kept)}
    <RowCard
      icon={LibraryBig}
      title={t('shelf')}
      details={[count > 0 ? t('shelf-count', { count }) : t('shelf-detail')]}
      onclick={() => navigation.go({ name: 'shelf' })}
    />
  {/if}
  {#if live.current?.games.length === 0}
    <p class="empty">{t('no-games')}</p>
  {:else if live.current}
    <section class="stack">
      <h2 class="muted">{t('all-games', { count: live.current.games.length })}</h2>
      <ul>
        {#each live.current.games.slice(0, shown) as game (game.id)}
          <li>
            <GameCard {game}>
              {#snippet action()}
                <IconButton
                  icon={Trash2}
                  label={t('delete-game')}
                  onclick={() => (doomed = game)}
                />
              {/snippet}
            </GameCard>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  {#snippet footer()}
    <div class="pair">
      <Button icon={Printer} onclick={() => navigation.go({ name: 'print' })}>
        {t('menu-print')}
      </Button>
      <Button kind="primary" icon={Plus} aria-haspopup="dialog" onclick={() => (adding = true)}>
        {t('add-puzzle')}
      </Button>
    </div>
  {/snippet}
</Place>

{#if adding}<AddPuzzleSheet onClose={() => (adding = false)} />{/if}
{#if doomed}
  <Sheet title={t('delete-game')} onClose={() => (doomed = null)}>
    <p>{warning(doomed)}</p>
    <div class="tiles">
      <Button onclick={() => (doomed = null)}>{t('cancel')}</Button>
      <Button kind="primary" onclick={remove}>{t('delete')}</Button>
    </div>
  </Sheet>
{/if}

<style>
  section {
    gap: var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
