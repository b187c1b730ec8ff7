<!-- @component The pages as they will print, in a row to swipe through. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import type { Page } from './pages';

  interface Props {
    pages: Page[];
    /** The pages belong to earlier choices. */
    stale: boolean;
    onOpen: (index: number) => void;
  }

  let { pages, stale, onOpen }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class={{ stale }} tabindex="0" role="group" aria-label={t('print-preview')} aria-busy={stale}>
  {#each pages as { address, name }, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the screen has a button that does the same) -->
    <img src={address} alt={name} draggable="false" loading="lazy" onclick={() => onOpen(index)} />
  {:else}
    <span></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-3);
    min-width: 0;
    min-height: 0;
    padding: var(--space-3) var(--space-4);
    overflow-x: auto;
    background: var(--sunken);
    outline-offset: -3px;
    overscroll-behavior-x: contain;
  }

  img,
  span {
    flex: none;
    height: 100%;
    aspect-ratio: auto 210 / 297;
    max-width: 100%;
    filter: drop-shadow(0 1px 2px rgb(0 0 0 / 0.25));
    transition: opacity var(--brief);
  }

  span {
    background: var(--surface);
  }

  img {
    object-fit: contain;
    cursor: zoom-in;
  }

  .stale > * {
    opacity: 0.45;
  }

  /* Unlike justify-content, this leaves the first page within reach of a row that overflows. */
  div > :first-child {
    margin-left: auto;
  }

  div > :last-child {
    margin-right: auto;
  }
</style>
