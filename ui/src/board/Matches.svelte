<!--
@component
A disc behind one number, wherever it stands or is noted. They lie all over the board, and would be a
third of a tap's work, so they come in the frame after it.
-->
<script lang="ts">
  import { painted } from '../app/painted';
  import { digitBit, type Shape } from './geometry';
  import type { Look } from './look';
  import type { NoteLayout } from './note-layout';

  interface Props {
    shape: Shape;
    looks: Look[];
    layout: NoteLayout;
    /** The number, or 0 for none. */
    digit: number;
  }

  let { shape, looks, layout, digit }: Props = $props();

  let paths = $state.raw({ numbers: '', notes: '' });

  /** Each disc is the round end of a line with no length. */
  function trace(): typeof paths {
    let [numbers, notes] = ['', ''];
    if (digit === 0) return { numbers, notes };
    const [{ width }, { x, y }, bit] = [shape, layout.place(digit), digitBit(digit)];
    const [inNote, inMiddle] = [`m${x} ${y}h.001`, 'm.5 .5h.001'];
    looks.forEach((look, cell) => {
      if (look.number ? look.number !== digit : !(look.notes & bit)) return;
      const corner = `M${cell % width} ${Math.floor(cell / width)}`;
      if (look.number) numbers += corner + inMiddle;
      else notes += corner + inNote;
    });
    return { numbers, notes };
  }

  $effect(() => {
    void [looks, layout, digit];
    let isLatest = true;
    void painted().then(() => isLatest && (paths = trace()));
    return () => (isLatest = false);
  });
</script>

<svg viewBox="0 0 {shape.width} {shape.height}" aria-hidden="true">
  <path data-matches="numbers" d={paths.numbers} stroke-width="0.8" />
  <path data-matches="notes" d={paths.notes} stroke-width={layout.fontSize * 1.2} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--cell-match);
    stroke-linecap: round;
    pointer-events: none;
    contain: strict;
    will-change: transform;
  }
</style>
