<!-- @component A field for a name, which is handed on as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_NAME_LETTERS } from '../generated/api';

  interface Props {
    label: string;
    detail?: string;
    name: string | null;
    onChange: (name: string | null) => void;
  }

  let { label, detail, name, onChange }: Props = $props();

  /** What the engine takes for no part of a name. */
  const UNRULY = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

  let typed = $state(untrack(() => name) ?? '');
</script>

<label>
  {label}
  <input
    type="text"
    dir="auto"
    autocomplete="off"
    enterkeyhint="done"
    maxlength={MAX_NAME_LETTERS}
    bind:value={typed}
    oninput={() => onChange(typed.replace(UNRULY, '').trim() || null)}
    onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
  />
  {#if detail}<small class="muted">{detail}</small>{/if}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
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
</style>
