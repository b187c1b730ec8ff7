<!-- @component The puzzles of a page, each as it looks in the photo. -->
<script lang="ts">
  import Picture from '../board/Picture.svelte';
  import { describeKind, formatSize } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import type { Photo } from './photo';
  import type { Scanning } from './scanning.svelte';
  import { straightened } from './straighten';
  import WaysOut from './WaysOut.svelte';

  const THUMBNAIL_PIXELS = 420;

  let { scanning, photo }: { scanning: Scanning; photo: Photo } = $props();
</script>

<p role="status">{t('scan-pick', { count: scanning.puzzles.length })}</p>
<ul class="tiles">
  {#each scanning.puzzles as found, at (found)}
    {const { puzzle, ready } = found}
    <li>
      <button type="button" class="card" onclick={() => scanning.choose(found)}>
        <span class="grid">
          {#if found.crossings.length > 0}
            <img alt="" src={straightened(photo, found, THUMBNAIL_PIXELS)} />
          {:else}
            <Picture {puzzle} />
          {/if}
        </span>
        <span class="visually-hidden">{t('scan-nth', { number: at + 1 })}</span>
        {ready ? describeKind({ ...puzzle, level: ready.level }) : formatSize(puzzle)}
      </button>
    </li>
  {/each}
</ul>
<WaysOut {scanning} />

<style>
  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(8.5rem, 100%), 1fr));
  }

  button {
    width: 100%;
    height: 100%;
    padding: var(--space-3);
    font-weight: 600;
  }

  button:active {
    background: var(--sunken);
  }

  .grid {
    position: relative;
    display: block;
    margin-bottom: var(--space-2);
    aspect-ratio: 1;
  }

  .grid > :global(*) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
