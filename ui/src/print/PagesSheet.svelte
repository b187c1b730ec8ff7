<!-- @component The pages at the full width of the screen, starting from one of them. -->
<script lang="ts">
  import Sheet from '../components/Sheet.svelte';
  import { t } from '../i18n/i18n.svelte';
  import type { Page } from './pages';

  interface Props {
    pages: Page[];
    first: number;
    onClose: () => void;
  }

  let { pages, first, onClose }: Props = $props();

  /** Waits a frame, because nothing scrolls until the sheet is open. */
  function reveal(page: HTMLElement): void {
    requestAnimationFrame(() => page.scrollIntoView({ block: 'nearest' }));
  }
</script>

<Sheet title={t('print-preview')} {onClose}>
  {#each pages as { address, name }, index (index)}
    <img src={address} alt={name} draggable="false" {@attach index === first && reveal} />
  {/each}
</Sheet>

<style>
  img {
    width: 100%;
    aspect-ratio: auto 210 / 297;
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.25);
    scroll-margin: var(--space-2);
  }
</style>
