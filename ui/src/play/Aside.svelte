<!--
@component
The space between the board and the tools, for all that comes and goes. Its size never changes:
where it is short, the extra tools give way.
-->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import { MAX_ZOOM } from '../board/Viewport.svelte';
  import Button from '../components/Button.svelte';
  import Slider from '../components/Slider.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import VisitLine from '../sharing/VisitLine.svelte';
  import ArrivalLine from './ArrivalLine.svelte';
  import ColourRow from './ColourRow.svelte';
  import type { Controls } from './controls.svelte';
  import HintPanel from './HintPanel.svelte';
  import { extrasFor, withWaysOut } from './kit.svelte';
  import { statusOf } from './status';
  import StatusLine from './StatusLine.svelte';
  import Tool from './Tool.svelte';

  interface Props {
    game: GameView;
    controls: Controls;
    /** It then lies over the board. */
    inFocus: boolean;
    /** How many pixels of its height are in use. */
    filled?: number;
  }

  let { game, controls, inFocus, filled = $bindable() }: Props = $props();

  const { camera, picked, selection, hinting } = $derived(controls);
  const { level, paused } = $derived(game);
  const supposing = $derived(game.whatIf !== null);
  const extras = $derived(inFocus ? [] : withWaysOut(extrasFor(level), supposing));
  const line = $derived(statusOf(game, controls));
  const hinted = $derived(hinting.open && !paused);
  const row = $derived.by(() => {
    if (paused || hinted) return null;
    if (camera.slider) return 'slider';
    const coloured = selection.only !== null && game.colours[selection.only];
    return selection.several || selection.colouring || coloured ? 'colours' : null;
  });
</script>

<div class={['aside', { over: inFocus }]} aria-busy={hinting.busy && !hinting.searching}>
  <div class="rows" bind:clientHeight={filled}>
    {#if hinted}<HintPanel {hinting} shape={game.puzzle} />{/if}
    <div hidden={hinted}>
      <StatusLine {line} />
      {#if !paused && !inFocus}
        {#if picked}
          <div class={['picked', { brief: line }]}>
            <p>{t(controls.asNotes ? 'picked-note' : 'picked-number', { digit: picked.digit })}</p>
            <Button compact onclick={() => (controls.picked = null)}>{t('picked-stop')}</Button>
          </div>
        {:else if !line && !row && game.isVisit}
          <VisitLine onSend={() => (controls.sheet = 'ask')} />
        {:else if !line && !row}
          <ArrivalLine {game} onRules={() => (controls.sheet = 'rules')} />
        {/if}
      {/if}
    </div>
    {#if row === 'colours'}
      <ColourRow {game} {controls} />
    {:else if row === 'slider'}
      <div class="slider">
        <Slider
          label={t('zoom-size')}
          min={1}
          max={MAX_ZOOM}
          step={0.05}
          bind:value={camera.zoom}
        />
        {#if !inFocus}
          <Button compact icon={Maximize} onclick={() => camera.enterFocus()}>{t('focus')}</Button>
        {/if}
      </div>
    {/if}
    {#if extras.length > 0}
      <div class={['extras', { 'under-hint': hinted, 'under-row': row }]} inert={paused}>
        <!-- By place, so that the keyboard's focus stays when What if becomes Discard. -->
        {#each extras as name, place (place)}<Tool {name} {game} {controls} />{/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .aside {
    container: aside / size;
    display: flex;
    align-items: end;
    height: 100%;
    pointer-events: none;
  }

  .rows {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
    max-height: 100%;
    pointer-events: auto;
  }

  .over .rows {
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--paper);
  }

  .picked,
  .slider {
    display: flex;
    flex: none;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    height: 48px;
    padding: 0 var(--space-2);
  }

  .picked {
    color: var(--accent);
    font-size: var(--line-type);
    font-weight: 600;
    line-height: 1.1;
  }

  .extras {
    display: grid;
    flex: none;
    grid-auto-columns: 25%;
    grid-auto-flow: column;
    justify-content: center;
    height: var(--tools);
  }

  .extras[inert] {
    opacity: 0.35;
  }

  @container aside (max-height: 269px) {
    .under-hint {
      display: none;
    }
  }

  @container aside (max-height: 159px) {
    .under-row {
      display: none;
    }

    /* Its key is lit, and puts the number down too. */
    .brief {
      height: 20px;
    }

    .brief :global(button) {
      display: none;
    }
  }
</style>
