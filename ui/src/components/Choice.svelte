<!-- @component One of a few options, as real radio buttons. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    /** Stands beside the label. */
    aside?: string;
    options: readonly { value: T; label: string; detail?: string; disabled?: boolean }[];
    value: T;
    /** The narrowest an option may be. Options fill rows, and wrap when text grows. */
    minWidth?: string;
    /** Drawn under an option's label. */
    symbol?: Snippet<[T]>;
    /** The symbols say it, so the options' labels are for screen readers. */
    wordless?: boolean;
    onChange: (value: T) => void;
  }

  let {
    label,
    aside,
    options,
    value,
    minWidth = '4rem',
    symbol,
    wordless,
    onChange,
  }: Props = $props();

  const name = $props.id();
</script>

<Field {label} {aside}>
  <div style:--min={minWidth}>
    {#each options as option (option.value)}
      <label class={{ detailed: option.detail, disabled: option.disabled }}>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          disabled={option.disabled}
          onchange={() => onChange(option.value)}
        />
        <span class={['name', { 'visually-hidden': wordless }]}>{option.label}</span>
        {#if symbol}<span class="muted" aria-hidden="true">
            {@render symbol(option.value)}
          </span>{/if}
        {#if option.detail}<span class="muted">{option.detail}</span>{/if}
      </label>
    {/each}
  </div>
</Field>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--min), 100%), 1fr));
    gap: 6px;
  }

  label {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-height: calc(var(--tap) + 2px);
    padding: var(--space-1) 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.9375rem;
    line-height: 1.2;
    text-align: center;
  }

  .detailed {
    gap: 2px;
    padding: var(--space-2) var(--space-3);
    text-align: start;
  }

  .disabled {
    opacity: 0.4;
  }

  input {
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    border-radius: var(--radius);
  }

  input:checked {
    border: 2px solid var(--accent);
    background: var(--accent-soft);
  }

  span {
    position: relative;
    pointer-events: none;
  }

  input:checked + .name {
    font-weight: 700;
  }
</style>
