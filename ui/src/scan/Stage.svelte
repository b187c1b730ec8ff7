<!-- @component A picture that takes all free room, with words and buttons below or beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { picture, children }: { picture: Snippet; children: Snippet } = $props();
</script>

<div class="stage">
  <div class="picture">{@render picture()}</div>
  <div class="controls">{@render children()}</div>
</div>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    max-width: 760px;
    height: 100%;
    margin: 0 auto;
    padding: var(--space-3) var(--space-4) var(--space-4);
    overflow-y: auto;
  }

  .picture {
    display: grid;
    flex: 1 0 160px;
    place-items: center;
    container-type: size;
  }

  .controls {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    text-align: center;
  }

  @media (orientation: landscape) and (max-height: 560px) {
    .stage {
      flex-direction: row;
    }

    .controls {
      flex: 0 0 52%;
      margin: auto 0;
    }

    .picture {
      position: sticky;
      top: 0;
    }
  }
</style>
