<!-- @component A small button with its icon above its label, for a row of them. -->
<script lang="ts">
  import type { Icon } from './icon';

  let {
    icon: Glyph,
    label,
    onclick,
  }: { icon: Icon; label: string; onclick: () => void } = $props();
</script>

<button type="button" {onclick}><Glyph size={22} /><span>{label}</span></button>

<style>
  button {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-2) var(--space-1);
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--accent);
    font-size: var(--text-small);
    font-weight: 600;
    line-height: 1.15;
  }

  button:active {
    box-shadow: inset 0 0 0 100px var(--sunken);
  }

  span {
    color: var(--ink);
  }
</style>
