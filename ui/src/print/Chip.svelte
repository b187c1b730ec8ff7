<!-- @component One of several options that can be chosen together. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    checked: boolean;
    /** The owner decides what a press does, and may leave the box as it is. */
    onPress: () => void;
  }

  let { label, checked, onPress }: Props = $props();
</script>

<button type="button" role="checkbox" aria-checked={checked} onclick={onPress}>
  {#if checked}<span class="tick"><Check size={10} strokeWidth={4} /></span>{/if}
  {label}
</button>

<style>
  button {
    position: relative;
    min-height: calc(var(--tap) + 2px);
    padding: var(--space-1) 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  [aria-checked='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
    font-weight: 700;
  }

  .tick {
    position: absolute;
    top: 0;
    right: 0;
    display: grid;
    padding: 2px 3px;
    border-radius: 0 10px 0 7px;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
