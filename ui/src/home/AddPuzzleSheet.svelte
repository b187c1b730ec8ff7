<!-- @component The ways to bring a puzzle from elsewhere, the camera first. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { navigation } from '../app/navigation.svelte';
  import RowCard from '../components/RowCard.svelte';
  import Sheet from '../components/Sheet.svelte';
  import { t } from '../i18n/i18n.svelte';

  const WAYS = [
    { name: 'scan', icon: Camera, tint: 3 },
    { name: 'open', icon: ClipboardPaste, tint: undefined },
    { name: 'editor', icon: PencilRuler, tint: undefined },
  ] as const;

  let { onClose }: { onClose: () => void } = $props();
</script>

<Sheet title={t('add-puzzle')} {onClose}>
  <div class="stack">
    {#each WAYS as { name, icon, tint } (name)}
      <RowCard
        {icon}
        {tint}
        title={t(`menu-${name}`)}
        details={[t(`add-${name}`)]}
        onclick={() => navigation.go({ name })}
      />
    {/each}
  </div>
</Sheet>

<style>
  .stack {
    gap: var(--space-2);
  }
</style>
