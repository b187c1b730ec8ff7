<!-- @component A dialog that rises from the bottom. Back, Esc and a tap outside all close it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import { t } from '../i18n/i18n.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** Hides the screen behind it, for a sheet that is shown to somebody else. */
    opaque?: boolean;
    onClose: () => void;
    footer?: Snippet;
    children: Snippet;
  }

  let { title, opaque = false, onClose, footer, children }: Props = $props();

  const id = $props.id();

  $effect(() => navigation.layer(() => onClose()));

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => opener?.focus({ preventScroll: true });
  }
</script>

<dialog
  class={{ opaque }}
  aria-labelledby={id}
  onclose={onClose}
  onclick={(event) => event.target === event.currentTarget && onClose()}
  {@attach show}
>
  <div class="sheet">
    <header>
      <!-- svelte-ignore a11y_autofocus (a dialog is read from its title) -->
      <h2 {id} tabindex="-1" autofocus>{title}</h2>
      <IconButton icon={X} label={t('close')} onclick={onClose} />
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="body" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
    {#if footer}<footer class="stack">{@render footer()}</footer>{/if}
  </div>
</dialog>

<style>
  dialog {
    width: min(100% - var(--safe-left) - var(--safe-right), 480px);
    max-width: none;
    max-height: none;
    margin: auto auto 0;
    padding: 0;
    border: 0;
    overflow: visible;
    background: none;
    color: inherit;
    text-align: start;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 0.45);
  }

  .opaque::backdrop {
    /* A dimmed page with nothing on it. Older browsers give a backdrop no variables. */
    background: linear-gradient(rgb(0 0 0 / 0.45) 0 0) var(--paper, #888);
  }

  .sheet {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - var(--safe-top) - var(--space-4));
    padding-bottom: var(--safe-bottom);
    overflow: hidden;
    border-radius: 20px 20px 0 0;
    background: var(--paper);
    animation: rise var(--brief) ease-out;
  }

  header {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }

  h2 {
    flex: 1;
    min-width: 0;
    font-size: var(--text-large);
  }

  .body {
    position: relative;
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow-y: auto;
    /* A shadow on the lower edge, which a cover that scrolls with the content hides at its end. */
    background:
      linear-gradient(transparent, var(--paper) 40%) bottom / 100% 32px no-repeat local,
      linear-gradient(transparent, color-mix(in srgb, var(--ink) 30%, transparent)) bottom / 100%
        14px no-repeat scroll;
    outline-offset: -3px;
  }

  footer {
    padding: var(--space-2) var(--space-4) var(--space-4);
  }

  @media (min-width: 600px) and (min-height: 600px) {
    dialog {
      margin: auto;
    }

    .sheet {
      border-radius: 20px;
    }
  }

  @keyframes rise {
    from {
      transform: translateY(24px);
    }
  }
</style>
