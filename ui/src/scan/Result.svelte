<!-- @component The puzzle that was read, one tap from play or from the editor. -->
<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import Picture from '../board/Picture.svelte';
  import Button from '../components/Button.svelte';
  import { hasOwnNumbers } from '../editor/drafting.svelte';
  import type { ScannedPuzzle } from '../generated/api';
  import { describeKind, formatSize } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import type { Scanning } from './scanning.svelte';
  import Stage from './Stage.svelte';
  import WaysOut from './WaysOut.svelte';

  let { scanning, found }: { scanning: Scanning; found: ScannedPuzzle } = $props();

  const { ready, draft } = $derived(scanning);
  const { puzzle } = $derived(draft ?? found);
  const clues = $derived(puzzle.givens.filter(Boolean).length);

  onMount(() => void scanning.catchUp());
</script>

<Stage>
  {#snippet picture()}
    <div
      class="board"
      role="img"
      aria-label={t('scan-board', { count: clues })}
      style:--shape={puzzle.width / puzzle.height}
    >
      <Picture {puzzle} numbers={draft?.numbers ?? puzzle.givens} />
    </div>
  {/snippet}
  <div role="status">
    <h2>{ready ? describeKind({ ...puzzle, level: ready.level }) : formatSize(puzzle)}</h2>
    <p class="muted">{t(ready ? 'scan-clean' : 'scan-unsure')}</p>
  </div>
  {#if ready}
    {const goesOn = $derived(draft !== null && hasOwnNumbers(draft))}
    <Button kind="primary" icon={goesOn ? Lightbulb : Play} onclick={() => scanning.play()}>
      {t(goesOn ? 'hint' : 'editor-play')}
    </Button>
  {/if}
  <Button kind={ready ? 'plain' : 'primary'} icon={Images} onclick={() => scanning.compare()}>
    {t(ready && found.crossings.length > 0 ? 'scan-copy-numbers' : 'scan-check')}
  </Button>
  <WaysOut {scanning} />
</Stage>

<style>
  .board {
    --picture-wall: 3px;
    width: min(100cqw, 100cqh * var(--shape));
  }

  h2 {
    font-size: var(--text-large);
  }
</style>
