<!-- @component The tools beside the pad. In Focus they are more, and go without their words. -->
<script lang="ts">
  import type { GameView } from '../generated/api';
  import type { Controls } from './controls.svelte';
  import { BASICS, withWaysOut } from './kit.svelte';
  import Tool from './Tool.svelte';
  import type { ToolName } from './tools';

  let { game, controls, inFocus }: { game: GameView; controls: Controls; inFocus: boolean } =
    $props();

  const supposing = $derived(game.whatIf !== null);
  const names = $derived<ToolName[]>(
    inFocus
      ? [...withWaysOut([...BASICS, 'check', 'what-if'], supposing), 'more', 'focus-leave']
      : BASICS,
  );
</script>

<div class={{ wordless: inFocus }}>
  <!-- By place, so that the keyboard's focus stays when What if becomes Discard. -->
  {#each names as name, place (place)}<Tool {name} {game} {controls} />{/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    height: 100%;
  }

  .wordless :global(span) {
    display: none;
  }

  /* Eight would be narrower than a finger, so Erase stays in the menu. */
  @container screen (max-width: 351px) {
    .wordless > :global(:nth-child(2)) {
      display: none;
    }
  }

  @media (orientation: landscape) {
    .wordless {
      grid-template-rows: repeat(4, 1fr);
    }
  }
</style>
