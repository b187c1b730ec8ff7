<!-- @component The five colours for the selected cells. A second press takes one off again. -->
<script lang="ts">
  import Colours, { COLOURS } from '../board/Colours.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import type { Controls } from './controls.svelte';

  let { game, controls }: { game: GameView; controls: Controls } = $props();

  const ONE_CELL = { width: 1, height: 1, regions: [0] };
  const { cells } = $derived(controls.selection);
</script>

<div role="group" aria-label={t('colours')}>
  {#each COLOURS as colour (colour)}
    <button
      type="button"
      data-key
      aria-label={t(`colour-${colour}`)}
      aria-pressed={cells.length > 0 && cells.every((cell) => game.colours[cell] === colour)}
      disabled={cells.length === 0}
      onclick={() => controls.colour(colour)}
    >
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <Colours shape={ONE_CELL} colours={[colour]} />
      </svg>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: var(--space-1);
    justify-content: center;
    height: 48px;
  }

  button {
    display: grid;
    place-items: center;
    width: 48px;
    border-radius: var(--radius);
    outline-offset: -3px;
    touch-action: none;
  }

  svg {
    width: 30px;
    height: 30px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  [aria-pressed='true'] svg {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  button:disabled {
    opacity: 0.4;
  }
</style>
