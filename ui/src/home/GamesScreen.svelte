<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Screen from '../components/Screen.svelte';
  import Sheet from '../components/Sheet.svelte';
  import type { GameSummary } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import GameCard from './GameCard.svelte';
  import { LiveOverview } from '../app/overview.svelte';

  const live = new LiveOverview();
  let doomed = $state.raw<GameSummary | null>(null);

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

<Screen title={t('games')}>
  {#if live.current?.games.length === 0}<p class="muted">{t('no-games')}</p>{/if}
  <ul class="stack">
    {#each live.current?.games ?? [] as game (game.id)}
      <li>
        <GameCard {game} />
        <IconButton icon={Trash2} label={t('delete-game')} onclick={() => (doomed = game)} />
      </li>
    {/each}
  </ul>
</Screen>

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
  li {
    --board: clamp(72px, 23vw, 120px);
    display: flex;
    gap: var(--space-1);
    align-items: center;
    margin-right: calc(-1 * var(--space-2));
  }
</style>
