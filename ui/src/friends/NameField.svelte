<!-- @component A field for a name, which is handed on as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import TextField from '../components/TextField.svelte';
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

  function type(text: string): void {
    typed = text;
    onChange(text.replace(UNRULY, '').trim() || null);
  }
</script>

<TextField {label} {detail} maxlength={MAX_NAME_LETTERS} bind:value={() => typed, type} />
