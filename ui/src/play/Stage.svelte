<!-- @component The game's board, or the card that stands in for it during a pause. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { tick, untrack } from 'svelte';
  import { painted } from '../app/painted';
  import { session } from '../app/session.svelte';
  import Board from '../board/Board.svelte';
  import Button from '../components/Button.svelte';
  import type { GameView } from '../generated/api';
  import { cellsOf, marksOf } from '../hints/frames';
  import Links from '../hints/Links.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { changedCells } from './changes';
  import type { Controls } from './controls.svelte';
  import { playMarks } from './marks';

  /** `covered` is how many pixels at the bottom lie under a hint or a message. */
  let { game, controls, covered }: { game: GameView; controls: Controls; covered: number } =
    $props();

  let board = $state<Board>();

  const { camera, selection } = $derived(controls);
  const frame = $derived(controls.hinting.frame);
  const finished = $derived(game.finish !== null);
  const lit = $derived.by(() => {
    if (frame || finished) return 0;
    return controls.picked?.digit ?? (selection.only === null ? 0 : game.numbers[selection.only]);
  });
  const pastels = $derived(game.tints);
  // Through text, so that the paper is redrawn only when a tint has changed.
  const earned = $derived(game.earned.join());
  /** A region's colour sweeps in from white, so its last number need not wait for that. */
  let swept = $state(untrack(() => earned));
  $effect(() => {
    const regions = earned;
    void painted().then(() => (swept = regions));
  });
  const tinted = $derived(
    session.settings.tintRegions || finished ? pastels.map((_, at) => at).join() : swept,
  );
  const tints = $derived.by(() => {
    const regions = new Set(tinted.split(','));
    return pastels.map((tint, at) => (regions.has(String(at)) ? tint : null));
  });

  export function step(dx: number, dy: number, adding: boolean): void {
    board?.step(dx, dy, adding);
  }

  // Whatever changes out of sight, by Undo, a hint or Check, is brought into view.
  let before = untrack(() => game);
  $effect(() => {
    const [old, now] = [before, (before = game)];
    untrack(() => {
      if (camera.zoom === 1) return;
      const asked = now.wrong.filter((cell) => cell === selection.only);
      const found = asked.length > 0 ? asked : now.wrong.slice(0, 1);
      board?.show(now.checked && !old.checked ? found : changedCells(old, now));
    });
  });

  let wasInFocus = untrack(() => camera.focus);
  $effect(() => {
    const entered = camera.focus && !wasInFocus;
    wasInFocus = camera.focus;
    if (entered) void tick().then(fillScreen);
  });

  function fillScreen(): void {
    camera.zoom = Math.max(camera.zoom, board?.coveringZoom() ?? 1);
  }
</script>

{#if game.paused}
  <div class="paused stack">
    <h2>{t('paused')}</h2>
    <Button kind="primary" icon={Play} onclick={() => controls.togglePause()}>{t('resume')}</Button>
  </div>
{:else}
  <Board
    bind:this={board}
    puzzle={game.puzzle}
    numbers={game.numbers}
    notes={game.notes}
    marks={finished ? {} : frame ? marksOf(frame) : playMarks(game)}
    {tints}
    colours={finished ? [] : game.colours}
    selector={controls}
    showSelection={!finished}
    {lit}
    lively
    finish={finished}
    plain={frame !== null}
    bind:zoom={camera.zoom}
    bind:centre={camera.centre}
    {covered}
    labels={frame !== null || game.whatIf !== null}
    reveal={frame ? cellsOf(frame) : undefined}
  >
    {#snippet overlay()}{#if frame}<Links {frame} shape={game.puzzle} />{/if}{/snippet}
  </Board>
{/if}

<style>
  .paused {
    align-items: center;
    justify-content: center;
    height: calc(100% - 2 * var(--space-3));
    margin: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  h2 {
    font-size: var(--text-large);
  }
</style>
