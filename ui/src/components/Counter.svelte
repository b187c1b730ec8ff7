<!-- @component A whole number: a slider to get near it, and two buttons to hit it. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../i18n/i18n.svelte';
  import IconButton from './IconButton.svelte';
  import Slider from './Slider.svelte';

  interface Props {
    label: string;
    min?: number;
    max: number;
    /** The value in words, where the bare number would not do. */
    text?: string;
    value: number;
  }

  let { label, min = 1, max, text, value = $bindable() }: Props = $props();
</script>

<div>
  <p><span>{label}</span> <output class="figures">{text ?? value}</output></p>
  <div class="controls">
    <IconButton
      icon={Minus}
      label={t('counter-down', { name: label })}
      onclick={() => (value = Math.max(value - 1, min))}
    />
    <Slider {label} {min} {max} bind:value />
    <IconButton
      icon={Plus}
      label={t('counter-up', { name: label })}
      onclick={() => (value = Math.min(value + 1, max))}
    />
  </div>
</div>

<style>
  p {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: var(--space-1);
    font-weight: 700;
  }

  output {
    color: var(--accent);
    font-size: var(--text-large);
    white-space: nowrap;
  }

  .controls {
    display: flex;
    gap: var(--space-3);
  }

  .controls :global(button) {
    border: 1px solid var(--line);
    background: var(--surface);
  }
</style>
