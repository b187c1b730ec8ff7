<!-- @component A picture's size, and the buttons that save and send it. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Send from '@lucide/svelte/icons/send';
  import { device } from '../app/device.svelte';
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Bar from './Bar.svelte';
  import type { DrawnPicture, PictureFormat } from './picture';
  import { DPI } from './png';
  import type { Proofs } from './proofs.svelte';
  import { failure, type Unprintable } from './unprintable';

  let { proofs, format }: { proofs: Proofs<DrawnPicture>; format: PictureFormat } = $props();

  const MM_AN_INCH = 25.4;

  const { platform } = device;
  const picture = $derived(proofs.outcome === 'drawn' ? proofs.drawn : null);
  let last = $state.raw<{ picture: DrawnPicture; outcome: string | Unprintable } | null>(null);

  const status = $derived.by(() => {
    if (!picture) return proofs.outcome;
    if (last?.picture === picture) return last.outcome;
    const mm = (pixels: number) => Math.round((pixels / DPI) * MM_AN_INCH);
    return t(`picture-size-${format}`, {
      width: mm(picture.width),
      height: mm(picture.height),
      dpi: DPI,
    });
  });

  async function save(picture: DrawnPicture): Promise<void> {
    try {
      const isSaved = await platform.saveFile(picture.file);
      if (isSaved) await picture.onSaved();
      last = { picture, outcome: t(isSaved ? 'picture-saved' : 'print-cancelled') };
    } catch (error) {
      last = { picture, outcome: failure(error) };
    }
  }

  async function send(picture: DrawnPicture): Promise<void> {
    await platform.shareFile?.(picture.file);
    await picture.onSaved();
  }
</script>

<Bar {status} progress={proofs.task?.progress}>
  <Button
    kind="primary"
    icon={platform.shareFile ? undefined : Download}
    disabled={!picture}
    onclick={() => picture && save(picture)}
  >
    {t('share-save-picture')}
  </Button>
  {#if platform.shareFile}
    <Button icon={Send} disabled={!picture} onclick={() => picture && send(picture)}>
      {t('send')}
    </Button>
  {/if}
</Bar>
