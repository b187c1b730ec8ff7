<!-- @component A PDF of the given puzzle, of new ones, or of a pack that was saved before. -->
<script lang="ts">
  import { session } from '../app/session.svelte';
  import type { PuzzleDraft } from '../generated/api';
  import Desk from './Desk.svelte';
  import { NewPack, OnePuzzle } from './subjects.svelte';

  let { puzzle }: { puzzle?: PuzzleDraft } = $props();

  async function subjects() {
    const one = puzzle ? await OnePuzzle.of(puzzle) : null;
    const { packs } = await session.ask({ type: 'packs' });
    return { one, fresh: new NewPack(packs), packs };
  }

  const ready = subjects();
</script>

{#await ready then props}<Desk {...props} />{/await}
