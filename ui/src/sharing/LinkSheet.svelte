<!-- @component Makes a link that carries more than a puzzle, copies it, and shows it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { device } from '../app/device.svelte';
  import { session } from '../app/session.svelte';
  import type { LinkWish } from '../generated/api';
  import type { Shared } from '../play/controls.svelte';
  import ShareSheet from '../play/ShareSheet.svelte';

  interface Props {
    title: string;
    wish: LinkWish;
    explanation?: string;
    /** The message around the link. */
    wording?: (link: string) => string;
    onClose: () => void;
    children?: Snippet;
  }

  let { title, wish, explanation, wording, onClose, children }: Props = $props();

  const name = $derived(session.settings.name);
  let shared = $state.raw<Shared | null>(null);
  let copied = $state(false);

  $effect(() => {
    void name;
    void untrack(make);
  });

  /** If the clipboard refuses, the sheet still shows the text. */
  async function make(): Promise<void> {
    const { code } = await session.ask({ type: 'link', wish });
    const link = device.platform.linkTo(code);
    shared = { code, text: wording?.(link) ?? link };
    copied = await device.copy(shared.text);
  }
</script>

{#if shared}<ShareSheet {title} {shared} {copied} {explanation} {onClose} {children} />{/if}
