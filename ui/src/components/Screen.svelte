<!-- @component A screen with Back and a title. Its body scrolls, unless it is laid out to `fill`. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import { t } from '../i18n/i18n.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** For one of Home's places: it has no Back, and takes a tablet's width. */
    root?: boolean;
    /** Gives the body the whole space, without padding or scrolling: for a screen with a board. */
    fill?: boolean;
    actions?: Snippet;
    /** Stays under the thumb while the body scrolls. */
    footer?: Snippet;
    children: Snippet;
  }

  let { title, subtitle, root = false, fill = false, actions, footer, children }: Props = $props();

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

<main class={{ root }}>
  <header>
    {#if !root}<IconButton
        icon={ArrowLeft}
        label={t('back')}
        onclick={() => navigation.back()}
      />{/if}
    <div class="title">
      <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
      {#if subtitle}<p class="muted">{subtitle}</p>{/if}
    </div>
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

  .title {
    flex: 1;
    min-width: 0;
  }

  .title p {
    font-size: 12px;
    line-height: 1.2;
  }

  h1 {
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

  .scroll > .column {
    position: relative;
    min-height: 100%;
  }

  /* A shadow on the lower edge says that more follows. The content's own end covers it. */
  .scroll::after,
  .scroll > .column::after {
    content: '';
    display: block;
    height: 8px;
    pointer-events: none;
  }

  .scroll::after {
    position: sticky;
    bottom: 0;
    margin-top: -8px;
    background: linear-gradient(transparent, color-mix(in srgb, var(--ink) 25%, transparent));
  }

  .scroll > .column::after {
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    background: var(--paper);
    box-shadow: 0 0 0 100vw var(--paper);
    clip-path: inset(0 -100vw);
  }

  .root {
    --gutter: clamp(12px, 4vmin, 32px);
  }

  .root header,
  .root .column {
    width: 100%;
    max-width: 1120px;
    margin: 0 auto;
    padding: var(--space-1) var(--gutter) var(--space-2);
  }

  .root header {
    padding: clamp(4px, 3vh - 14px, 24px) calc(var(--gutter) - var(--space-2)) var(--space-1)
      var(--gutter);
  }

  .root h1 {
    font-size: clamp(24px, 3.8vmin, 34px);
    font-weight: 800;
    letter-spacing: -0.02em;
  }

  .root footer.column {
    padding-bottom: clamp(8px, 3vh - 10px, 24px);
  }
</style>
