<!-- @component A PDF of the given puzzles, of new ones, or of a pack that was saved before. -->
<script lang="ts">
  import { session } from '../app/session.svelte';
  import type { Puzzle } from '../generated/api';
  import Desk from './Desk.svelte';
  import { ChosenPuzzles, NewPack, OnePuzzle } from './subjects.svelte';

  let { puzzles = [], names = [] }: { puzzles?: Puzzle[]; names?: string[] } = $props();

  async function subjects() {
    const [first, second] = puzzles;
    const given = second
      ? await ChosenPuzzles.of(puzzles, names)
      : first
        ? await OnePuzzle.of(first, names[0])
        : null;
    const { packs } = await session.ask({ type: 'packs' });
    return { given, fresh: new NewPack(packs), packs };
  }

  const ready = subjects();
</script>

{#await ready then props}<Desk {...props} />{/await}
