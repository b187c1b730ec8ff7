<!-- @component The puzzles of a text that holds several. -->
<script lang="ts">
  import Picture from '../board/Picture.svelte';
  import Sheet from '../components/Sheet.svelte';
  import { describePurpose } from '../friends/words';
  import type { Listed, Listing } from '../generated/api';
  import { formatSize } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import { describeScore } from '../results/words';

  interface Props {
    listing: Listing;
    onChoose: (listed: Listed) => void;
    onClose: () => void;
  }

  let { listing, onChoose, onClose }: Props = $props();

  const { puzzles, unlisted, refused } = $derived(listing);
</script>

<Sheet title={t('open-choose')} {onClose}>
  {#if refused > 0}<p class="muted">{t('open-refused', { count: refused })}</p>{/if}
  <div class="choices">
    {#each puzzles as listed, index (index)}
      {const { puzzle, purpose } = $derived(listed)}
      <button type="button" class="card" onclick={() => onChoose(listed)}>
        <span class="picture" aria-hidden="true"><Picture {puzzle} /></span>
        {#if purpose}
          <span class="words">
            {describePurpose(purpose)}
            {#if 'score' in purpose}<small class="muted">{describeScore(purpose.score)}</small>{/if}
          </span>
        {:else}{t('open-choice', { place: index + 1, size: formatSize(puzzle) })}{/if}
      </button>
    {/each}
  </div>
  {#if unlisted > 0}<p class="muted">{t('open-unlisted', { count: puzzles.length })}</p>{/if}
</Sheet>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  button {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: var(--space-2);
    padding: var(--space-3);
    font-size: var(--text-small);
    font-weight: 600;
  }

  .words {
    display: grid;
    overflow-wrap: anywhere;
  }

  .picture {
    align-self: center;
  }
</style>
