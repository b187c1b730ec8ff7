<!-- @component An icon over a short label, for the row of tools above the number pad. -->
<script lang="ts">
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    label: string;
    /** Makes it a toggle. */
    pressed?: boolean;
    disabled?: boolean;
    /** It is never meant twice in a row, so a double tap presses it once. */
    once?: boolean;
    onPress: () => void;
  }

  let { icon: Glyph, label, pressed, disabled = false, once = false, onPress }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  aria-pressed={pressed}
  {disabled}
  data-key
  data-once={once || undefined}
  onclick={() => onPress()}
>
  <Glyph />
  <span>{label}</span>
</button>

<style>
  button {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 3px;
    align-items: center;
    justify-content: center;
    min-width: var(--tap);
    min-height: var(--tap);
    border-radius: var(--radius);
    outline-offset: -3px;
    touch-action: none;
  }

  button :global(svg) {
    width: calc(22px * var(--tool-scale, 1));
    height: calc(22px * var(--tool-scale, 1));
  }

  span {
    font-size: calc(clamp(11px, 3.2vw, 12px) * var(--tool-scale, 1));
    font-weight: 500;
    line-height: 1;
    white-space: nowrap;
  }

  button:active:enabled {
    background: var(--sunken);
  }

  button[aria-pressed='true']:enabled {
    background: var(--accent);
    color: var(--on-accent);
  }

  button:disabled {
    opacity: 0.35;
  }
</style>
