<!-- @component A screen with Back and a title. Its body scrolls, unless it is laid out to `fill`. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import { t } from '../i18n/i18n.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** Gives the body the whole space, without padding or scrolling: for a screen with a board. */
    fill?: boolean;
    actions?: Snippet;
    /** Stays under the thumb while the body scrolls. */
    footer?: Snippet;
    children: Snippet;
  }

  let { title, fill = false, actions, footer, children }: Props = $props();

  /** Back returns to the same spot, also in a list that takes a moment to arrive. */
  function keepScroll(scroller: HTMLElement): () => void {
    const place = navigation.keep(`scroll-${title}`, () => ({ top: 0 }));
    const wanted = place.top;
    const growth = new ResizeObserver(() => {
      scroller.scrollTop = wanted;
      if (scroller.scrollTop >= wanted - 1) growth.disconnect();
    });
    if (wanted > 0 && scroller.firstElementChild) growth.observe(scroller.firstElementChild);
    scroller.onscroll = () => (place.top = scroller.scrollTop);
    return () => growth.disconnect();
  }
</script>

<main>
  <header>
    <IconButton icon={ArrowLeft} label={t('back')} onclick={() => navigation.back()} />
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    {@render actions?.()}
  </header>
  {#if fill}
    <div class="fill">{@render children()}</div>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="scroll" tabindex="0" role="group" aria-label={title} {@attach keepScroll}>
      <div class="column">{@render children()}</div>
    </div>
  {/if}
  {#if footer}<footer class="column">{@render footer()}</footer>{/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  header {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-1);
  }

  h1 {
    flex: 1;
    min-width: 0;
    font-size: min(var(--text-large), 26px);
    line-height: 1.1;
  }

  .fill,
  .scroll {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .scroll {
    overflow-y: auto;
    outline-offset: -3px;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    width: 100%;
    max-width: 560px;
    margin: 0 auto;
    padding: var(--space-2) var(--space-4) var(--space-4);
  }

  footer.column {
    gap: var(--space-2);
  }
</style>
