<!-- @component Whether the pad writes printed clues or the player's own numbers. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import type { Drafting } from './drafting.svelte';

  let { drafting }: { drafting: Drafting } = $props();
</script>

{#snippet option(own: boolean, label: string)}
  <button
    type="button"
    aria-pressed={drafting.writesOwn === own}
    data-key
    onclick={() => (drafting.writesOwn = own)}
  >
    <span>{label}</span>
  </button>
{/snippet}

<div role="group" aria-label={t('editor-kind')}>
  {@render option(false, t('editor-clue'))}
  {@render option(true, t('editor-own'))}
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template-rows: 1fr 1fr;
    isolation: isolate;
  }

  div::before {
    content: '';
    position: absolute;
    inset: 3px;
    z-index: -1;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  button {
    min-height: var(--tap);
    padding: 3px;
    outline-offset: -3px;
    touch-action: none;
  }

  span {
    display: grid;
    place-items: center;
    height: 100%;
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 12px;
    font-weight: 600;
    line-height: 1.1;
  }

  [aria-pressed='true'] span {
    background: var(--ink);
    color: var(--paper);
  }

  [aria-pressed='true']:last-child span {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
