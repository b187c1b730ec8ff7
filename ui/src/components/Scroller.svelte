<!-- @component Words that may not fit. While more lie below, they fade out over an arrow. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  /** Less than this is only the space under the last line. */
  const SLACK = 3;

  let [visible, whole, scrolled] = $state([0, 0, 0]);
  const more = $derived(whole - scrolled - visible > SLACK);
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    class={['view', { more }]}
    tabindex="0"
    bind:clientHeight={visible}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
  >
    <div bind:clientHeight={whole}>{@render children()}</div>
  </div>
  {#if more}<span data-more><ChevronDown size={16} /></span>{/if}
</div>

<style>
  .frame {
    position: relative;
    display: flex;
    min-height: 0;
  }

  .view {
    flex: 1;
    min-width: 0;
    overflow-y: auto;
    outline-offset: -3px;
  }

  .more {
    -webkit-mask-image: linear-gradient(to top, transparent, #000 18px);
    mask-image: linear-gradient(to top, transparent, #000 18px);
  }

  span {
    position: absolute;
    bottom: -6px;
    left: calc(50% - 14px);
    display: grid;
    place-items: center;
    width: 28px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    pointer-events: none;
  }
</style>
