<!-- @component The puzzle that was read, with the player's numbers: one tap from help, play or the editor. -->
<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import Picture from '../board/Picture.svelte';
  import Button from '../components/Button.svelte';
  import type { ScannedPuzzle } from '../generated/api';
  import { describeKind, formatSize } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import type { Scanning } from './scanning.svelte';
  import Stage from './Stage.svelte';
  import WaysOut from './WaysOut.svelte';

  let { scanning, found }: { scanning: Scanning; found: ScannedPuzzle } = $props();

  const { ready, draft, entries } = $derived(scanning);
  const { puzzle } = $derived(draft ?? found);
  const clues = $derived(puzzle.givens.filter(Boolean).length);
  const own = $derived(entries.filter(Boolean).length);
  const numbers = $derived(puzzle.givens.map((clue, cell) => clue || (entries[cell] ?? 0)));
  const isSolved = $derived(own > 0 && String(numbers) === String(ready?.solution));
  const remark = $derived.by(() => {
    if (!ready) return t(found.concern ? `scan-${found.concern}` : 'scan-unsure');
    if (isSolved) return t('editor-solved');
    return own > 0 ? t('scan-own', { count: own }) : t('scan-clean');
  });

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
      <Picture {puzzle} {numbers} />
    </div>
  {/snippet}
  <div role="status">
    <h2>{ready ? describeKind({ ...puzzle, level: ready.level }) : formatSize(puzzle)}</h2>
    <p class="muted">{remark}</p>
  </div>
  {#if ready && own > 0}
    <div class="offers">
      {#if !isSolved}
        <Button kind="primary" compact onclick={() => scanning.goOn('check')}>
          {t('scan-check-work')}
        </Button>
        <Button compact onclick={() => scanning.goOn('hint')}>
          {t('scan-hint')}
        </Button>
        <Button compact onclick={() => scanning.goOn(null)}>{t('scan-continue')}</Button>
      {/if}
      <Button compact onclick={() => scanning.playAfresh()}>{t('scan-afresh')}</Button>
    </div>
    <Button kind="quiet" compact icon={Images} onclick={() => scanning.compare()}>
      {t('scan-compare')}
    </Button>
  {:else}
    {#if ready}
      <Button kind="primary" icon={Play} onclick={() => scanning.play()}>{t('editor-play')}</Button>
    {/if}
    <Button
      kind={ready || found.concern ? 'plain' : 'primary'}
      icon={Images}
      onclick={() => scanning.compare()}
    >
      {t(ready && found.crossings.length > 0 ? 'scan-copy-numbers' : 'scan-check')}
    </Button>
  {/if}
  <WaysOut {scanning} />
</Stage>

<style>
  .board {
    --picture-wall: 3px;
    width: min(100cqw, 100cqh * var(--shape));
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
    gap: var(--space-2);
  }

  h2 {
    font-size: var(--text-large);
  }
</style>
