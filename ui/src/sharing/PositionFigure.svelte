<!-- @component A position to look at, under a caption, with a frame round each `marked` cell. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { digitBit, pathOver } from '../board/geometry';
  import type { Position } from '../generated/api';

  interface Props {
    caption: string;
    position: Position;
    marked: number[];
  }

  let { caption, position, marked }: Props = $props();

  const FRAME = 'm.08 .08h.84v.84h-.84z';

  const numbers = $derived(position.givens.map((clue, at) => clue || (position.entries[at] ?? 0)));
  const notes = $derived(
    position.notes?.map((digits) => digits.reduce((set, digit) => set | digitBit(digit), 0)),
  );
</script>

<figure>
  <figcaption>{caption}</figcaption>
  <div style:aspect-ratio={position.width / position.height}>
    <Board puzzle={position} {numbers} {notes} colours={position.colours} showSelection={false}>
      {#snippet underlay()}
        <path d={pathOver(position, (cell) => marked.includes(cell), FRAME)} />
      {/snippet}
    </Board>
  </div>
</figure>

<style>
  figure {
    margin: 0;
  }

  figcaption {
    font-weight: 700;
    text-align: center;
  }

  div {
    width: 100%;
    max-height: 62vh;
  }

  path {
    fill: var(--accent-soft);
    stroke: var(--accent);
    stroke-width: 0.05;
    stroke-linejoin: round;
  }
</style>
