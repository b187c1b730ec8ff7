<!-- @component What can be done with one of My puzzles. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Printer from '@lucide/svelte/icons/printer';
  import Share2 from '@lucide/svelte/icons/share-2';
  import TextCursorInput from '@lucide/svelte/icons/text-cursor-input';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { device } from '../app/device.svelte';
  import { openLink } from '../app/games';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import MenuItem from '../components/MenuItem.svelte';
  import Sheet from '../components/Sheet.svelte';
  import { enterEditor } from '../editor/entering';
  import type { KeptPuzzle } from '../generated/api';
  import { describeKind } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import ShareSheet from '../play/ShareSheet.svelte';
  import NameSheet from './NameSheet.svelte';
  import { nameOf } from './shelf';

  interface Props {
    kept: KeptPuzzle;
    onRemove: () => void;
    onClose: () => void;
  }

  let { kept, onRemove, onClose }: Props = $props();

  const { puzzle, level, number, code } = $derived(kept);
  const link = $derived(device.platform.linkTo(code));
  let step = $state<'share' | 'rename' | null>(null);
  let copied = $state(false);

  /** If the clipboard refuses, the sheet still shows the link. */
  async function share(): Promise<void> {
    step = 'share';
    copied = await device.copy(link);
  }
</script>

{#if step === 'share'}
  <ShareSheet title={nameOf(kept)} shared={{ code, text: link }} {copied} {onClose} />
{:else if step === 'rename'}
  <NameSheet {puzzle} {level} {number} {onClose} />
{:else}
  <Sheet title={nameOf(kept)} {onClose}>
    <p class="muted figures">
      {describeKind({ ...kept, ...puzzle })}
      {#if kept.name}· {t('puzzle-number', { number })}{/if}
    </p>
    <div class="tiles">
      <MenuItem icon={Share2} label={t('share')} onclick={share} />
      <MenuItem
        icon={Printer}
        label={t('menu-print')}
        onclick={() => navigation.go({ name: 'print', puzzles: [puzzle], names: [kept.name] })}
      />
      <MenuItem
        icon={PencilRuler}
        label={t('shelf-edit')}
        onclick={() => enterEditor({ type: 'load', puzzle })}
      />
      <MenuItem
        icon={TextCursorInput}
        label={t('shelf-rename')}
        onclick={() => (step = 'rename')}
      />
      <MenuItem icon={Trash2} label={t('shelf-remove')} onclick={onRemove} />
    </div>
    {#snippet footer()}
      <Button kind="primary" onclick={() => openLink(link)}>{t('editor-play')}</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  p {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
