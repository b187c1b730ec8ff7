<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { attention } from '../app/attention.svelte';
  import { device } from '../app/device.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import { ARROWS } from '../board/Board.svelte';
  import { GUTTER } from '../board/Viewport.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import NewPuzzleSheet from '../home/NewPuzzleSheet.svelte';
  import RulesSheet from '../learn/RulesSheet.svelte';
  import { Controls } from './controls.svelte';
  import Dock from './Dock.svelte';
  import FinishPanel from './FinishPanel.svelte';
  import GameMenu from './GameMenu.svelte';
  import { commandFor } from './keyboard';
  import KeysSheet from './KeysSheet.svelte';
  import ShareSheet from './ShareSheet.svelte';
  import Stage from './Stage.svelte';
  import TopBar from './TopBar.svelte';

  let { game }: { game: GameView } = $props();

  /** The board sits this much above the middle of its space, so that most hints move nothing. */
  const RESERVED = 120;

  const controls = navigation.keep(`play-${untrack(() => game.id)}`, () => new Controls());
  const { hinting, camera } = controls;
  const landscape = new MediaQuery('orientation: landscape');
  let stage = $state<Stage>();
  let [stageWidth, stageHeight, overhang] = $state([0, 0, 0]);

  const finished = $derived(game.finish !== null);
  const inFocus = $derived(camera.focus && !finished && !game.paused);
  const supposing = $derived(game.whatIf !== null && !game.paused);
  const numberFirst = $derived(session.settings.numberFirst);
  /** Reading is not solving: the clock stops, and the board goes so that it cannot be studied. */
  const reading = $derived(!finished && (controls.sheet === 'rules' || controls.sheet === 'keys'));
  const awake = $derived(session.settings.keepAwake && !finished && !game.paused && !reading);

  const puzzle = $derived(game.puzzle);
  const spare = $derived.by(() => {
    if (landscape.current) return null;
    const needed = Math.floor((stageWidth - 2 * GUTTER) / puzzle.width) * puzzle.height;
    return camera.zoom > 1 ? 0 : Math.max(stageHeight - needed - 2 * GUTTER, 0);
  });
  const framing = $derived({
    // The margin under the board may be covered.
    covered: finished ? 0 : Math.max(overhang - 10, 0),
    reserved: finished || spare === null ? 0 : RESERVED,
    tight: inFocus && !hinting.open && !supposing,
  });

  // Back closes these one at a time, the last opened first, before it leaves the game.
  $effect(() => {
    if (inFocus) return navigation.layer(() => camera.leaveFocus());
  });
  $effect(() => {
    const discard = (): void => void controls.move({ type: 'discard' });
    if (supposing) return navigation.layer(discard, { lasting: true });
  });
  $effect(() => {
    if (camera.slider) return navigation.layer(() => (camera.slider = false));
  });
  $effect(() => {
    if (hinting.open) return navigation.layer(() => hinting.close());
  });

  $effect(() => {
    if (!numberFirst) controls.picked = null;
  });
  $effect(() => {
    if (!finished && !game.paused) return;
    untrack(() => {
      camera.slider = false;
      if (finished) Object.assign(camera, { focus: false, zoom: 1 });
    });
  });
  $effect(() => {
    attention.boardHidden = reading;
    return () => (attention.boardHidden = false);
  });
  $effect(() => {
    if (!awake) return;
    device.platform.keepAwake?.(true);
    return () => device.platform.keepAwake?.(false);
  });
  $effect(() => () => hinting.stopSearching());

  function onkeydown(event: KeyboardEvent): void {
    if (controls.sheet || finished || event.target instanceof HTMLInputElement) return;
    const arrow = ARROWS[event.key];
    const adding = event.shiftKey || event.ctrlKey || event.metaKey;
    const command = arrow ? () => stage?.step(...arrow, adding) : commandFor(event, controls);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  }

  function closeSheet(): void {
    controls.sheet = null;
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div class="screen">
  <main class={{ 'pad-left': session.settings.padOnLeft }}>
    {#if inFocus}
      <h1 class="visually-hidden">{t('focus')}</h1>
    {:else}
      <div class="top"><TopBar {game} {controls} /></div>
    {/if}
    <div
      class={['stage', { supposing, finished, reading }]}
      bind:clientWidth={stageWidth}
      bind:clientHeight={stageHeight}
    >
      <Stage bind:this={stage} {game} {controls} {framing} />
    </div>
    <div class={['dock', { finished }]}>
      {#if game.finish}
        <FinishPanel {game} finish={game.finish} {controls} />
      {:else}
        <Dock {game} {controls} {spare} bind:overhang />
      {/if}
    </div>
  </main>
</div>

{#if controls.sheet === 'menu'}
  <GameMenu {game} {controls} />
{:else if controls.sheet === 'new'}
  <NewPuzzleSheet onClose={closeSheet} />
{:else if controls.sheet === 'rules'}
  <RulesSheet onClose={closeSheet} />
{:else if controls.sheet === 'keys'}
  <KeysSheet onClose={closeSheet} />
{:else if controls.sheet === 'share' && controls.shared}
  <ShareSheet
    shared={controls.shared}
    title={t('puzzle-number', { number: game.number })}
    onClose={closeSheet}
  />
{/if}

<style>
  .screen {
    container: screen / size;
    height: 100%;
  }

  main {
    display: grid;
    grid-template:
      'top' auto
      'stage' minmax(0, 1fr)
      'dock' auto / minmax(0, 1fr);
    height: 100%;
  }

  .top {
    grid-area: top;
  }

  .stage {
    grid-area: stage;
    min-width: 0;
    min-height: 0;
  }

  .supposing {
    --wall: var(--accent);
  }

  .reading {
    visibility: hidden;
  }

  .stage.finished {
    animation: settle 900ms ease-out;
  }

  .dock {
    grid-area: dock;
    justify-self: center;
    width: min(100%, 560px);
    min-height: 0;
  }

  @media (orientation: landscape) {
    main {
      --side: clamp(312px, 38%, 440px);
      grid-template:
        'stage top' auto
        'stage dock' minmax(0, 1fr) / minmax(0, 1fr) var(--side);
      max-width: calc(100cqh + 560px);
      margin: auto;
    }

    .pad-left {
      grid-template-areas: 'top stage' 'dock stage';
      grid-template-columns: var(--side) minmax(0, 1fr);
    }

    .dock.finished {
      display: flex;
      flex-direction: column;
      justify-content: center;
    }
  }

  @keyframes settle {
    30% {
      transform: scale(1.03);
    }
  }
</style>
