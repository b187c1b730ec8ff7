<!-- @component The rows between the board and the controls. Words stand above what is pressed. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import { MAX_ZOOM } from '../board/Viewport.svelte';
  import Button from '../components/Button.svelte';
  import Slider from '../components/Slider.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import ArrivalLine from './ArrivalLine.svelte';
  import ColourRow from './ColourRow.svelte';
  import type { Controls } from './controls.svelte';
  import { statusOf } from './status';
  import StatusLine from './StatusLine.svelte';

  interface Props {
    game: GameView;
    controls: Controls;
    /** How many rows fit without taking room from the board. */
    rows: number;
  }

  let { game, controls, rows }: Props = $props();

  const { camera, picked, selection } = $derived(controls);
  const speaks = $derived(statusOf(game, controls) !== null);
  const slider = $derived(camera.slider && !game.paused);
  const taken = $derived([speaks, slider, picked].filter(Boolean).length);
  // Colours come out with the pencil, so that a newcomer never sees them.
  const colours = $derived(
    !game.paused &&
      (selection.several ? taken < Math.max(rows, 1) : controls.notesMode && taken < rows),
  );
</script>

<StatusLine {game} {controls} />
{#if picked && !game.paused}
  <div class="row mode">
    <p>{t(controls.asNotes ? 'picked-note' : 'picked-number', { digit: picked.digit })}</p>
    <Button compact onclick={() => (controls.picked = null)}>{t('picked-stop')}</Button>
  </div>
{/if}
{#if colours}<ColourRow {game} {controls} />{/if}
{#if slider}
  <div class="row">
    <Slider label={t('zoom-size')} min={1} max={MAX_ZOOM} step={0.05} bind:value={camera.zoom} />
    {#if !camera.focus}
      <Button compact icon={Maximize} onclick={() => camera.enterFocus()}>{t('focus')}</Button>
    {/if}
  </div>
{/if}
{#if taken === 0 && !colours && !camera.focus}<ArrivalLine
    {game}
    showRules={rows > 1 ? () => (controls.sheet = 'rules') : undefined}
  />{/if}

<style>
  .row {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    height: 48px;
    padding: 0 var(--space-2);
  }

  .mode {
    justify-content: space-between;
    margin: 0 3px;
    padding: 0 2px 0 var(--space-3);
    border-radius: 14px;
    background: var(--accent-soft);
    font-size: 14px;
    font-weight: 600;
    line-height: 1.1;
  }
</style>
