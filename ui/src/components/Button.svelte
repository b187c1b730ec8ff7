<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    kind?: 'primary' | 'plain' | 'quiet';
    icon?: Icon;
    /** Smaller type and padding, for the play screen. */
    compact?: boolean;
  }

  let { kind = 'plain', icon: Glyph, compact = false, children, ...rest }: Props = $props();
</script>

<button data-once type="button" class={[kind, { compact }]} {...rest}>
  {#if Glyph}<Glyph size={compact ? 18 : 20} />{/if}
  <span>{@render children?.()}</span>
</button>

<style>
  button {
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-width: var(--tap);
    min-height: 48px;
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.15;
  }

  span {
    min-width: 0;
  }

  .compact {
    gap: 6px;
    min-height: var(--tap);
    padding: 0 var(--space-3);
    font-size: 14px;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  .plain {
    border-color: var(--line);
    background: var(--surface);
  }

  .quiet {
    color: var(--accent);
  }

  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  button:disabled {
    opacity: 0.4;
  }

  button:active:enabled {
    background: var(--sunken);
  }

  button.primary:active:enabled {
    background: var(--entry);
  }
</style>
