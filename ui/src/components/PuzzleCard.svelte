<!-- @component A board that a tap opens, with a few lines beside it. `--board` sets its size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Picture from '../board/Picture.svelte';
  import type { DailyBoard } from '../generated/api';

  interface Props {
    board: DailyBoard;
    solved?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  let { board, solved = false, onclick, children }: Props = $props();
</script>

<button type="button" class="card" {onclick}>
  <span class={['board', { vivid: solved }]}>
    <Picture puzzle={board.puzzle} numbers={board.numbers} tints={board.tints} />
  </span>
  <span class="words">{@render children()}</span>
</button>

<style>
  button {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-3) clamp(12px, 4vw, 20px);
    align-items: center;
    justify-content: center;
    width: 100%;
    min-width: 0;
    padding: var(--space-3);
    text-align: start;
  }

  button:active {
    background: var(--sunken);
  }

  .board {
    --picture-wall: 1.5px;
    display: flex;
    align-items: center;
    width: var(--board, 88px);
    height: var(--board, 88px);
  }

  .words {
    position: relative;
    display: flex;
    flex: 1 1 7rem;
    flex-direction: column;
    gap: 2px;
    align-items: flex-start;
    min-width: 0;
    line-height: 1.2;
  }
</style>
