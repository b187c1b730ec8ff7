<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import Pause from '@lucide/svelte/icons/pause';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Stars from '../components/Stars.svelte';
  import { kindOf } from '../daily/kinds';
  import type { GameView } from '../generated/api';
  import { formatDate, formatSize, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import type { Controls } from './controls.svelte';
  import { isBig } from './kit.svelte';
  import Timer from './Timer.svelte';
  import { TOOLS } from './tools';

  let { game, controls }: { game: GameView; controls: Controls } = $props();

  const { camera } = $derived(controls);
  const { puzzle, level, daily, stars, paused } = $derived(game);
  const kind = $derived(kindOf(puzzle));
  const playing = $derived(!game.finish);
  const isTimed = $derived(playing && !game.isVisit);
  const title = $derived.by(() => {
    if (game.isVisit) return t('visit-title');
    if (daily) return `${t('daily')} · ${formatDate(daily, { day: 'numeric', month: 'short' })}`;
    return `${levelName(level)} · ${formatSize(puzzle)}`;
  });
  const zoomTool = $derived(camera.zoom > 1 ? 'zoom-fit' : 'zoom');
</script>

<header>
  <IconButton icon={ArrowLeft} label={t('back')} onclick={() => navigation.leave()} />
  <div class="title">
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>
      {title}
    </h1>
    <p>
      {#if daily}{kind === 'classic' ? '' : `${t(`kind-${kind}`)} · `}{levelName(
          level,
        )}{:else if game.isVisit}{levelName(level)}{:else}<span aria-hidden="true">
          {t('stars-wanted')}
        </span>{/if}
      <Stars {stars} />
    </p>
    {#if session.settings.showTimer && isTimed}<div class="time"><Timer {game} /></div>{/if}
  </div>
  {#if playing && (isBig(puzzle) || camera.zoom > 1)}
    <IconButton
      icon={TOOLS[zoomTool].icon}
      label={t(zoomTool)}
      disabled={paused}
      aria-expanded={zoomTool === 'zoom' ? camera.slider : undefined}
      onclick={() => controls.use(zoomTool)}
    />
  {/if}
  {#if isTimed}
    <IconButton
      icon={Pause}
      label={t('pause')}
      aria-pressed={paused}
      onclick={() => controls.togglePause()}
    />
  {/if}
  <IconButton icon={EllipsisVertical} label={t('more')} onclick={() => (controls.sheet = 'menu')} />
</header>

<style>
  header {
    container-type: inline-size;
    display: flex;
    align-items: center;
    height: 100%;
  }

  .title {
    display: grid;
    flex: 1;
    grid-template: 'kind time' 'effort time' / minmax(0, 1fr) auto;
    align-items: center;
    min-width: 0;
  }

  .time {
    grid-area: time;
    padding: 0 2px 0 var(--space-1);
    font-size: calc(15px * var(--tool-scale, 1));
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
    font-size: calc(clamp(15px, 4.1cqi, 16px) * var(--tool-scale, 1));
  }

  p {
    grid-area: effort;
    color: var(--muted);
    font-size: calc(12px * var(--tool-scale, 1));
  }

  @container (max-width: 359px) {
    .title {
      grid-template-areas: 'kind kind' 'effort time';
    }

    .time {
      font-size: 13px;
    }
  }
</style>
