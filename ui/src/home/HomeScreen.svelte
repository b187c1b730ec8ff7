<!-- @component Today: the Daily, the game to go on with, and a new puzzle. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Flame from '@lucide/svelte/icons/flame';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { openDaily, playNew } from '../app/games';
  import { LiveOverview } from '../app/overview.svelte';
  import { nearestOnOffer } from '../app/offer';
  import { session } from '../app/session.svelte';
  import KeepingCard from '../backup/KeepingCard.svelte';
  import { coach } from '../coach/coach.svelte';
  import CoachCard from '../coach/CoachCard.svelte';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import RowCard from '../components/RowCard.svelte';
  import DailyCard from '../daily/DailyCard.svelte';
  import { isDaily } from '../daily/kinds';
  import { describeKind } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import AddPuzzleSheet from './AddPuzzleSheet.svelte';
  import GameCard from './GameCard.svelte';
  import Place from './Place.svelte';

  const live = new LiveOverview();
  const tablet = new MediaQuery('(min-width: 700px) and (min-height: 600px)');
  let sheet = $state<'new' | 'add' | null>(null);

  $effect(() => {
    if (live.current) untrack(() => void coach.refresh());
  });
</script>

<Place title="Suguru" subtitle={t('tagline')}>
  {#snippet actions()}
    <IconButton icon={Camera} label={t('add-puzzle')} onclick={() => (sheet = 'add')} />
  {/snippet}
  {#if live.current}
    {const overview = $derived(live.current)}
    {const { games, today, rescue } = $derived(overview)}
    {const todays = $derived(
      games.find((game) => isDaily(game, overview.kind, today.date) && today.status === 'started'),
    )}
    {const others = $derived(games.filter((game) => game !== todays))}
    <!-- The Daily on which the streak hangs has its own card, unless it is the one to continue. -->
    {const waiting = $derived(
      others
        .filter(({ daily }, index) => index === 0 || daily !== rescue?.date)
        .slice(0, tablet.current ? 3 : 1),
    )}
    {const urgency = $derived(rescue ? t('home-rescue-detail', { days: rescue.days }) : '')}
    <div class="today">
      <DailyCard {overview} crowded={waiting.length > 0 || rescue !== null} />
      <div class="cards">
        {#if rescue && !waiting.some(({ daily }) => daily === rescue.date)}
          <RowCard
            icon={Flame}
            tint={5}
            title={t('home-rescue')}
            details={[urgency]}
            onclick={() => openDaily(rescue.kind, rescue.date)}
          />
        {/if}
        {#each waiting as game, index (game.id)}
          <GameCard
            {game}
            title={index === 0 ? t('continue') : undefined}
            urgency={game.daily === rescue?.date ? urgency : undefined}
          />
        {/each}
        <CoachCard />
        <KeepingCard {overview} />
      </div>
    </div>
  {/if}
  {#snippet footer()}
    <div class="pair">
      <Button icon={SlidersHorizontal} aria-haspopup="dialog" onclick={() => (sheet = 'new')}>
        <span class="visually-hidden">{t('choose-kind')}</span>
        {describeKind(
          nearestOnOffer({ ...session.settings.recipe, shape: session.settings.shape }),
        )}
      </Button>
      <Button kind="primary" onclick={playNew}>{t('new-puzzle')}</Button>
    </div>
  {/snippet}
</Place>

{#if sheet === 'new'}
  {#await import('./NewPuzzleSheet.svelte') then { default: NewPuzzleSheet }}
    <NewPuzzleSheet onClose={() => (sheet = null)} />
  {/await}
{:else if sheet === 'add'}
  <AddPuzzleSheet onClose={() => (sheet = null)} />
{/if}

<style>
  .today {
    --gap: clamp(8px, 1.6vmin, 16px);
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--gap);
    align-content: start;
  }

  .cards:not(:has(> :global(*))) {
    display: none;
  }

  .pair > :global(.plain) {
    font-size: 0.875rem;
  }

  @media (orientation: landscape) and (min-width: 35em) {
    .today {
      flex-direction: row;
    }

    .cards {
      flex: 0 0 45%;
    }

    /* In line with the two columns above. */
    .pair {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 45%;
      gap: clamp(8px, 1.6vmin, 16px);
    }
  }
</style>
