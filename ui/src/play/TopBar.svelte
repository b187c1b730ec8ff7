<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import Pause from '@lucide/svelte/icons/pause';
  import Share2 from '@lucide/svelte/icons/share-2';
  import { device } from '../app/device.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Stars from '../components/Stars.svelte';
  import type { GameView } from '../generated/api';
  import { formatDate, formatSize, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import type { Controls } from './controls.svelte';
  import Timer from './Timer.svelte';

  let { game, controls }: { game: GameView; controls: Controls } = $props();

  const kind = $derived(
    game.daily
      ? formatDate(game.daily, { day: 'numeric', month: 'short' })
      : formatSize(game.puzzle),
  );

  function share(): void {
    void controls.share({ code: game.code, text: device.platform.linkTo(game.code) });
  }
</script>

<header>
  <IconButton icon={ArrowLeft} label={t('back')} onclick={() => navigation.leave()} />
  <div class="title">
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{levelName(game.level)} · {kind}</h1>
    <p class="figures">
      {#if !game.finish}<Stars stars={game.stars} />{/if}
      <span>{t('puzzle-number', { number: game.number })}</span>
    </p>
    {#if session.settings.showTimer && !game.finish}<div class="time"><Timer {game} /></div>{/if}
  </div>
  {#if !game.finish}
    <IconButton
      icon={Pause}
      label={t('pause')}
      aria-pressed={game.paused}
      onclick={() => controls.togglePause()}
    />
  {/if}
  <IconButton icon={Share2} label={t('share')} onclick={share} />
  <IconButton icon={EllipsisVertical} label={t('more')} onclick={() => (controls.sheet = 'menu')} />
</header>

<style>
  header {
    container-type: inline-size;
    display: flex;
    align-items: center;
    height: 48px;
  }

  .title {
    display: grid;
    flex: 1;
    grid-template: 'kind time' 'number time' / minmax(0, 1fr) auto;
    align-items: center;
    min-width: 0;
  }

  .time {
    grid-area: time;
    padding: 0 2px 0 var(--space-1);
    font-size: 15px;
    font-weight: 500;
    line-height: 1;
  }

  h1,
  p {
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h1 {
    grid-area: kind;
    font-size: clamp(15px, 4.1cqi, 16px);
  }

  p {
    grid-area: number;
    color: var(--muted);
    font-size: 12px;
  }

  @container (max-width: 359px) {
    .title {
      grid-template-areas: 'kind kind' 'number time';
    }

    .time {
      font-size: 13px;
    }

    /* Beside the timer, the stars would cut the number short. */
    .title:has(.time) p :global(svg) {
      display: none;
    }
  }
</style>
