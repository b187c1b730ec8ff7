<script lang="ts">
  import { untrack } from 'svelte';
  import { attention } from '../app/attention.svelte';
  import { device } from '../app/device.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import { ARROWS } from '../board/Board.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { arrival } from './arrival.svelte';
  import Aside from './Aside.svelte';
  import { Controls } from './controls.svelte';
  import FinishPanel from './FinishPanel.svelte';
  import GameMenu from './GameMenu.svelte';
  import { commandFor } from './keyboard';
  import Pad from './Pad.svelte';
  import Stage from './Stage.svelte';
  import ToolRow from './ToolRow.svelte';
  import TopBar from './TopBar.svelte';

  let { game }: { game: GameView } = $props();

  const id = untrack(() => game.id);
  const controls = navigation.keep(`play-${id}`, () => new Controls(id));
  const { hinting, camera } = controls;
  let stage = $state<Stage>();
  let asideFilled = $state(0);

  const { puzzle, paused, largest } = $derived(game);
  const finished = $derived(game.finish !== null);
  const inFocus = $derived(camera.focus && !finished && !paused);
  const supposing = $derived(game.whatIf !== null && !paused);
  const numberFirst = $derived(session.settings.numberFirst);
  /** Reading is not solving: the clock stops, and the board goes so that it cannot be studied. */
  const reading = $derived(
    !finished && ['rules', 'keys', 'continue', 'ask', 'shelve'].includes(controls.sheet ?? ''),
  );
  const awake = $derived(session.settings.keepAwake && !finished && !paused && !reading);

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
    if (!finished && !paused) return;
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
  $effect(() => camera.remember());
  $effect(() => {
    const { asks } = arrival;
    if (!asks) return;
    arrival.asks = null;
    untrack(() => (asks === 'check' ? controls.move({ type: 'check' }) : controls[asks]()));
  });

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
  <main
    class={{
      focus: inFocus,
      zoomed: camera.zoom > 1,
      finished,
      'pad-left': session.settings.padOnLeft,
      'long-pad': largest > 7,
    }}
    style:--tallness={puzzle.height / puzzle.width}
    style:--keys={largest}
  >
    {#if inFocus}
      <h1 class="visually-hidden">{t('focus')}</h1>
    {:else}
      <div class="top"><TopBar {game} {controls} /></div>
    {/if}
    <div class={['stage', { supposing, reading }]}>
      <Stage bind:this={stage} {game} {controls} covered={inFocus ? asideFilled : 0} />
    </div>
    {#if game.finish}
      <div class="finish"><FinishPanel {game} finish={game.finish} {controls} /></div>
    {:else}
      <div class="aside" data-toasts>
        <Aside {game} {controls} {inFocus} bind:filled={asideFilled} />
      </div>
      <div class="tools" inert={paused}><ToolRow {game} {controls} {inFocus} /></div>
      <div class="pad" inert={paused}><Pad {game} {controls} /></div>
    {/if}
  </main>
</div>

{#if controls.sheet === 'menu'}
  <GameMenu {game} {controls} />
{:else if controls.sheet === 'lines'}
  {#await import('./LinesSheet.svelte') then { default: LinesSheet }}
    <LinesSheet {game} {controls} />
  {/await}
{:else if controls.sheet === 'new'}
  {#await import('../home/NewPuzzleSheet.svelte') then { default: NewPuzzleSheet }}
    <NewPuzzleSheet onClose={closeSheet} />
  {/await}
{:else if controls.sheet === 'rules'}
  {#await import('../learn/RulesSheet.svelte') then { default: RulesSheet }}
    <RulesSheet onClose={closeSheet} />
  {/await}
{:else if controls.sheet === 'keys'}
  {#await import('./KeysSheet.svelte') then { default: KeysSheet }}
    <KeysSheet onClose={closeSheet} />
  {/await}
{:else if controls.sheet === 'continue'}
  {#await import('../sharing/ContinueSheet.svelte') then { default: ContinueSheet }}
    <ContinueSheet solved={finished ? game.id : undefined} onClose={closeSheet} />
  {/await}
{:else if controls.sheet === 'ask'}
  {#await import('../sharing/AskSheet.svelte') then { default: AskSheet }}
    <AskSheet isAnswer={game.isVisit} onClose={closeSheet} />
  {/await}
{:else if controls.sheet === 'shelve'}
  {#await import('../shelf/NameSheet.svelte') then { default: NameSheet }}
    <NameSheet puzzle={game.puzzle} level={game.level} number={game.number} onClose={closeSheet} />
  {/await}
{:else if controls.sheet === 'share' && controls.shared}
  {#await import('./ShareSheet.svelte') then { default: ShareSheet }}
    <ShareSheet
      shared={controls.shared}
      title={t('puzzle-number', { number: game.number })}
      onClose={closeSheet}
    />
  {/await}
{/if}

<style>
  .screen {
    container: screen / size;
    height: 100%;
  }

  /* Every length here follows from the screen, the puzzle and the zoom, so the board stays still. */
  main {
    --top: clamp(44px, 7cqh, 52px);
    --tools: clamp(44px, 7cqh, 58px);
    --pad: clamp(54px, 15cqh - 38px, 80px);
    --foot: clamp(2px, 5cqh - 29px, 14px);
    --margin: clamp(0px, 12.5cqw - 38px, 10px);
    --column: 560px;
    --line-type: 14px;
    /* What a board as wide as the screen would leave. The aside and the stage share it. */
    --spare: calc(
      100cqh - var(--top) - var(--tools) - var(--pad) - var(--foot) - 100cqw * var(--tallness)
    );
    --least-aside: clamp(128px, 19cqh, 200px);
    --aside: clamp(var(--least-aside), 0.45 * var(--spare) + 70px, 272px);
    display: grid;
    grid-template:
      'top' var(--top)
      'stage' minmax(0, 1fr)
      'aside' minmax(var(--aside), var(--most-aside, 0px))
      'tools' var(--tools)
      'pad' var(--pad)
      '.' var(--foot) / minmax(0, 1fr);
    height: 100%;
  }

  .zoomed {
    --aside: var(--least-aside);
  }

  .long-pad {
    --pad: clamp(88px, 15cqh, 120px);
  }

  /* So that a change in one paints no other. */
  .top,
  .tools,
  .pad {
    contain: strict;
  }

  .top {
    grid-area: top;
  }

  .stage {
    grid-area: stage;
    min-width: 0;
    min-height: 0;
  }

  .aside,
  .tools,
  .pad,
  .finish {
    justify-self: center;
    width: min(100%, var(--column));
    min-height: 0;
    padding: 0 var(--margin);
  }

  .aside {
    grid-area: aside;
  }

  .tools {
    grid-area: tools;
  }

  .pad {
    grid-area: pad;
  }

  .finish {
    display: grid;
    grid-area: aside / aside / -1;
    align-items: end;
  }

  [inert] {
    opacity: 0.35;
  }

  .supposing {
    --wall: var(--accent);
  }

  .reading {
    visibility: hidden;
  }

  .finished {
    --most-aside: auto;
  }

  .finished .stage {
    animation: settle 900ms ease-out;
  }

  .focus {
    --top: 0px;
    --aside: 0px;
    --tools: var(--tap);
    --margin: 0px;
  }

  .focus .aside {
    z-index: 1;
    grid-area: stage;
    align-self: end;
    height: clamp(128px, 24cqh, 200px);
    pointer-events: none;
  }

  /* A tablet. */
  @container screen (min-width: 600px) and (min-height: 600px) {
    main {
      --top: 60px;
      --tools: 68px;
      --pad: 92px;
      --foot: 20px;
      --column: 620px;
      --line-type: 17px;
      --tool-scale: 1.25;
      --pad-type: 1.35;
      --pad-columns: var(--keys);
    }

    .top {
      padding: 0 var(--space-2);
    }
  }

  @media (orientation: landscape) {
    main {
      --side: clamp(312px, 38cqw, 460px);
      --margin: 2px;
      --foot: 4px;
      grid-template:
        'stage top' var(--top)
        'stage aside' minmax(0, 1fr)
        'stage tools' var(--tools)
        'stage pad' var(--pad)
        'stage .' var(--foot) / minmax(0, 1fr) var(--side);
      max-width: calc(100cqh + 560px);
      margin: auto;
    }

    .finish {
      align-items: center;
    }

    .focus {
      --pad-columns: 1;
      grid-template: 'stage tools pad' minmax(0, 1fr) / minmax(0, 1fr) max(88px, 12cqw) auto;
      max-width: none;
    }

    .focus.long-pad {
      --pad-columns: 2;
    }

    .focus .pad {
      width: calc(var(--pad-columns) * max(56px, 8cqw));
    }

    /* The columns change sides, and what is in them does not. */
    .pad-left {
      direction: rtl;
    }

    .pad-left > div {
      direction: ltr;
    }

    /* On a tablet the bar spans the screen, and the controls lie beside the board's lower half. */
    @container screen (min-height: 600px) {
      main:not(.focus) {
        --side: clamp(var(--keys) * 48px + 32px, 38cqw, 480px);
        --margin: var(--space-4);
        --foot: 22cqh;
        grid-template-areas: 'top top' 'stage aside' 'stage tools' 'stage pad' 'stage .';
        max-width: none;
      }

      .focus {
        padding-inline: var(--space-3);
      }

      .focus .tools,
      .focus .pad {
        align-self: center;
        height: 440px;
      }

      main:not(.focus) .stage {
        padding: 0 0 var(--space-4) var(--space-2);
      }
    }
  }

  @keyframes settle {
    30% {
      transform: scale(1.03);
    }
  }
</style>
