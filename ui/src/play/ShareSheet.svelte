<!-- @component The other ways to hand over a link: a QR code, the system's share sheet, or by eye. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import type { Snippet } from 'svelte';
  import { device } from '../app/device.svelte';
  import { jobs } from '../app/jobs';
  import Button from '../components/Button.svelte';
  import Sheet from '../components/Sheet.svelte';
  import { t } from '../i18n/i18n.svelte';
  import type { Shared } from './controls.svelte';

  interface Props {
    title: string;
    shared: Shared;
    /** Says that the text is on the clipboard. */
    copied?: boolean;
    /** What happens at the other end. */
    explanation?: string;
    onClose: () => void;
    children?: Snippet;
  }

  let { title, shared, copied = false, explanation, onClose, children }: Props = $props();

  const { platform } = device;
  const drawing = $derived(jobs.run('print', { type: 'qr', text: platform.linkTo(shared.code) }));
</script>

<Sheet {title} opaque {onClose} footer={copied || platform.shareText ? actions : undefined}>
  {@render children?.()}
  <div class="qr">
    {#await drawing then { picture: qr }}
      {#if qr}
        <svg viewBox="0 0 {qr.size} {qr.size}" role="img" aria-label={t('qr-code')}>
          <path d={qr.path} />
        </svg>
      {/if}
    {/await}
  </div>
  <p class="muted">{explanation ?? t('qr-explanation')}</p>
  <p class="link card">{shared.text}</p>
</Sheet>

{#snippet actions()}
  {#if copied}<p role="status"><b>{t('link-copied')}</b></p>{/if}
  {#if platform.shareText}
    <Button kind="primary" icon={Send} onclick={() => platform.shareText?.(shared.text)}>
      {t('send')}
    </Button>
  {/if}
{/snippet}

<style>
  /* Black on white in both themes: many scanners cannot read the reverse. */
  .qr {
    justify-self: center;
    width: min(100%, 360px, 62vh);
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: #fff;
  }

  svg {
    display: block;
    fill: #000;
    shape-rendering: crispEdges;
  }

  .link {
    padding: var(--space-3);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
