<!-- @component A board, and a dock with the words, the pad and the buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import NumberPad from '../components/NumberPad.svelte';
  import Screen from '../components/Screen.svelte';
  import { digitOfKey } from '../play/keyboard';

  interface Props {
    title: string;
    /** Shown while the lesson waits for a number. */
    pad: { size: number; fitting: number; notes?: boolean } | null;
    onDigit: (digit: number) => void;
    actions?: Snippet;
    board: Snippet;
    words: Snippet;
    buttons: Snippet;
  }

  let { title, pad, onDigit, actions, board, words, buttons }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    const digit = event.ctrlKey || event.metaKey || event.altKey ? null : digitOfKey(event);
    if (pad && digit && digit <= pad.fitting) onDigit(digit);
  }
</script>

<svelte:window {onkeydown} />

<Screen {title} {actions} fill>
  <div class="lesson">
    <div class="stage">{@render board()}</div>
    <div class="dock">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="words" tabindex="0" role="status">{@render words()}</div>
      {#if pad}<div class="pad"><NumberPad {...pad} once onPress={onDigit} /></div>{/if}
      <div class="buttons">{@render buttons()}</div>
    </div>
  </div>
</Screen>

<style>
  .lesson {
    display: grid;
    grid-template: minmax(0, 1fr) minmax(clamp(248px, 36vh, 300px), auto) / minmax(0, 1fr);
    height: 100%;
  }

  .stage {
    min-height: 0;
  }

  .dock {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    justify-self: center;
    width: min(100%, 560px);
    min-height: 0;
    max-height: 60vh;
    padding: 0 clamp(3px, 12.5vw - 37px, 13px) clamp(4px, 5vh - 24px, 16px);
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: clamp(0.875rem, 2.2vh, 1.0625rem);
    line-height: 1.3;
    outline-offset: -3px;
  }

  .pad {
    flex: none;
    height: clamp(54px, 9vh, 76px);
    margin: 0 -3px;
  }

  .buttons {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: end;
  }

  .buttons > :global(button:last-child) {
    min-width: 112px;
  }

  @media (orientation: landscape) {
    .lesson {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(320px, 48%, 440px);
    }

    .dock {
      align-self: center;
      height: min(100%, 380px);
      max-height: none;
      padding-inline: 3px;
    }
  }
</style>
