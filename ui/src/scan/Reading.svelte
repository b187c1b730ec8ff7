<!-- @component The wait while a picture is read. -->
<script lang="ts">
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';
  import PhotoView from './PhotoView.svelte';
  import type { Scanning } from './scanning.svelte';
  import Stage from './Stage.svelte';

  let { scanning }: { scanning: Scanning } = $props();

  $effect(() => navigation.layer(() => scanning.cancel()));
</script>

<Stage>
  {#snippet picture()}
    {#if scanning.photo}
      <PhotoView photo={scanning.photo}>
        <div class="window"><div class="beam"></div></div>
      </PhotoView>
    {/if}
  {/snippet}
  <p role="status">{t('scan-reading')}</p>
  <Button onclick={() => scanning.cancel()}>{t('cancel')}</Button>
</Stage>

<style>
  .window {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }

  .beam {
    height: 100%;
    border-bottom: 3px solid var(--accent);
    background: linear-gradient(
      transparent 80%,
      color-mix(in srgb, var(--accent) 35%, transparent)
    );
    translate: 0 -100%;
    animation: sweep 1.1s ease-in-out infinite;
  }

  @keyframes sweep {
    to {
      translate: 0 20%;
    }
  }
</style>
