<!-- @component A button that opens the system's file chooser. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    kind?: 'primary' | 'plain';
    accept?: string;
    /** Opens the camera in place of the chooser. */
    capture?: 'environment';
    onOpen?: () => void;
    onFile: (file: File) => void;
    children: Snippet;
  }

  /** Without types, iOS offers the camera. Android takes an unknown ending for an octet stream. */
  const DOCUMENTS = 'text/plain,application/json,application/octet-stream,.txt,.json,.jsonl';

  let {
    icon,
    kind = 'plain',
    accept = DOCUMENTS,
    capture,
    onOpen,
    onFile,
    children,
  }: Props = $props();

  let input: HTMLInputElement;

  function open(): void {
    onOpen?.();
    input.click();
  }

  function onchange(): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Choosing the same file again must count as a change.
    input.value = '';
  }
</script>

<Button {icon} {kind} onclick={open}>{@render children()}</Button>
<input type="file" {accept} {capture} hidden bind:this={input} {onchange} />
