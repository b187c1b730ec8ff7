<!-- @component One line of text under its label. Enter puts the keyboard away. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    detail?: string;
    value: string;
  }

  let { label, detail, value = $bindable(), ...rest }: Props = $props();
</script>

<label>
  {label}
  <input
    type="text"
    dir="auto"
    autocomplete="off"
    enterkeyhint="done"
    bind:value
    onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
    {...rest}
  />
  {#if detail}<small class="muted">{detail}</small>{/if}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    font-weight: 700;
  }

  input {
    min-height: calc(var(--tap) + 2px);
    padding: 0 var(--space-3);
    border: 1px solid var(--muted);
    border-radius: var(--radius);
    background: var(--surface);
  }

  input,
  small {
    font-weight: 400;
  }

  input::placeholder {
    color: var(--muted);
  }

  input[aria-invalid='true'] {
    border-color: var(--error);
    outline-color: var(--error);
  }
</style>
