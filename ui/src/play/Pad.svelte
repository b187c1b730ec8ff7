<!-- @component The number pad, fitted to the selection. -->
<script lang="ts">
  import { session } from '../app/session.svelte';
  import { digitBit, regionSizes } from '../board/geometry';
  import NumberPad from '../components/NumberPad.svelte';
  import type { GameView } from '../generated/api';
  import type { Controls } from './controls.svelte';

  let { game, controls }: { game: GameView; controls: Controls } = $props();

  const { selection, picked, asNotes } = $derived(controls);
  const { puzzle, largest } = $derived(game);
  const sizes = $derived(regionSizes(puzzle));
  const picking = $derived(!selection.several && (session.settings.numberFirst || picked !== null));
  const cells = $derived(picking ? [] : selection.cells);
  const fitting = $derived(Math.max(0, ...cells.map((cell) => sizes[cell] ?? 0)) || largest);
  const active = $derived.by(() => {
    if (picked) return digitBit(picked.digit);
    const open = asNotes ? cells.filter((cell) => !game.numbers[cell]) : [];
    return open.reduce((shared, cell) => shared & (game.notes[cell] ?? 0), open.length ? -1 : 0);
  });
</script>

<NumberPad
  size={largest}
  {fitting}
  notes={asNotes}
  {active}
  onPress={(digit) => controls.pressDigit(digit, false)}
  onLongPress={(digit) => controls.pressDigit(digit, true)}
/>
