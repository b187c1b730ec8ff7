<!-- @component What Home leads with: today's Daily, the game in progress, or a newcomer's way in. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Flame from '@lucide/svelte/icons/flame';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Layers from '@lucide/svelte/icons/layers';
  import { hasExperience } from '../app/experience';
  import { openDaily } from '../app/games';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import type { Icon } from '../components/icon';
  import type { Overview } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import DailyCard from '../daily/DailyCard.svelte';
  import GameCard from './GameCard.svelte';

  let { overview }: { overview: Overview } = $props();

  const { games, today, rescue } = $derived(overview);
  const todays = $derived(
    games.find(({ daily }) => daily === today.date && today.status === 'started'),
  );
  const other = $derived(games.find((game) => game !== todays));
  const isNew = $derived(games.length === 0 && !hasExperience(overview));
</script>

{#snippet banner(Glyph: Icon, title: string, detail: string, onclick: () => void)}
  <button type="button" class="banner" {onclick}>
    <Glyph size={24} />
    <span class="words"><b>{title}</b> <span class="muted">{detail}</span></span>
    <ChevronRight size={20} />
  </button>
{/snippet}

<div class={['stack', { alone: !other }]}>
  <DailyCard {overview} game={todays} large={!other} />
  {#if rescue && other?.daily !== rescue.date}
    {@render banner(Flame, t('home-rescue'), t('home-rescue-detail', { days: rescue.days }), () =>
      openDaily(rescue.date),
    )}
  {/if}
  {#if other}
    <GameCard game={other} title={t('continue')}>
      {#if rescue && other.daily === rescue.date}
        <span class="rescue">{t('home-rescue-detail', { days: rescue.days })}</span>
      {/if}
    </GameCard>
  {:else if isNew}
    {@render banner(GraduationCap, t('welcome'), t('welcome-detail'), () =>
      navigation.go({ name: 'learn', lesson: 'rules' }),
    )}
  {/if}
  {#if games.length > 0}
    <Button compact kind="quiet" icon={Layers} onclick={() => navigation.go({ name: 'games' })}>
      {t('all-games', { count: games.length })}
    </Button>
  {/if}
</div>

<style>
  .stack {
    --board: clamp(96px, min(40vw, 19vh), 220px);
    gap: var(--space-2);
  }

  .alone {
    --board: clamp(96px, min(100vw - 184px, 38vh), 340px);
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .alone {
      --board: min(52vw - 196px, 44vh, 320px);
    }
  }

  .banner {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--pastel-0);
    text-align: start;
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .rescue {
    margin-top: var(--space-1);
    color: var(--cause);
    font-size: var(--text-small);
    font-weight: 600;
  }
</style>
