<!-- @component The ways to bring a picture. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import ImageIcon from '@lucide/svelte/icons/image';
  import { MediaQuery } from 'svelte/reactivity';
  import { device } from '../app/device.svelte';
  import Picture from '../board/Picture.svelte';
  import Button from '../components/Button.svelte';
  import FileButton from '../components/FileButton.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { backFromCamera, leaveForCamera } from './camera';
  import Problem from './Problem.svelte';
  import type { Scanning } from './scanning.svelte';
  import Stage from './Stage.svelte';

  const EXAMPLE = {
    width: 4,
    height: 4,
    regions: [0, 0, 1, 1, 0, 0, 1, 1, 2, 0, 1, 3, 2, 2, 3, 3],
    givens: [0, 4, 0, 0, 0, 0, 0, 5, 3, 0, 0, 0, 0, 0, 1, 0],
  };

  let { scanning }: { scanning: Scanning } = $props();

  // Only phones and tablets open a camera for a file input.
  const handheld = new MediaQuery('pointer: coarse');
  const onFile = (file: File): Promise<void> => scanning.load(file);

  // Older web views report no cancelled photo, but the page is then visible again, or left.
  $effect(() => {
    if (device.visible) backFromCamera();
  });
  $effect(() => backFromCamera);
</script>

<Stage>
  {#snippet picture()}
    <div class="viewfinder">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d="M2 18V8q0-6 6-6h10M82 2h10q6 0 6 6v10M98 82v10q0 6-6 6H82M18 98H8q-6 0-6-6V82" />
      </svg>
      <div class="page"><Picture puzzle={EXAMPLE} /></div>
    </div>
  {/snippet}
  {#if scanning.problem}
    <Problem problem={scanning.problem} />
  {:else}
    <p>{t(handheld.current ? 'scan-advice' : 'scan-advice-desktop')}</p>
  {/if}
  <p class="muted">{t('scan-private')}</p>
  {#if handheld.current}
    <FileButton
      kind="primary"
      icon={Camera}
      accept="image/*"
      capture="environment"
      onOpen={leaveForCamera}
      {onFile}
    >
      {t('scan-take')}
    </FileButton>
  {/if}
  <div class="sources">
    <FileButton
      kind={handheld.current ? 'plain' : 'primary'}
      icon={ImageIcon}
      accept="image/*"
      {onFile}
    >
      {t('scan-choose')}
    </FileButton>
    {#if device.platform.pastePicture}
      <Button icon={ClipboardPaste} onclick={() => scanning.paste()}>{t('open-paste')}</Button>
    {/if}
  </div>
</Stage>

<style>
  /* Side by side only where both labels fit on one line. */
  .sources {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .sources > :global(button) {
    flex: 1 1 auto;
  }

  .viewfinder {
    position: relative;
    width: min(90cqmin, 260px);
    aspect-ratio: 1;
  }

  path {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 2.5;
  }

  .page {
    --picture-wall: 3px;
    position: absolute;
    inset: 17%;
    rotate: -4deg;
  }

  .muted {
    margin-bottom: var(--space-2);
  }
</style>
