<!-- @component A button that opens the system's file chooser. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    onFile: (file: File) => void;
    children: Snippet;
  }

  let { icon, onFile, children }: Props = $props();

  /** Without types, iOS offers the camera. Android takes an unknown ending for an octet stream. */
  const DOCUMENTS = 'text/plain,application/json,application/octet-stream,.txt,.json,.jsonl';

  let input: HTMLInputElement;

  function onchange(): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Choosing the same file again must count as a change.
    input.value = '';
  }
</script>

<Button {icon} onclick={() => input.click()}>{@render children()}</Button>
<input type="file" accept={DOCUMENTS} hidden bind:this={input} {onchange} />
