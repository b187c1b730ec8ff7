<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount } from 'svelte';
  import { device } from '../app/device.svelte';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import FileButton from '../components/FileButton.svelte';
  import { MAX_BACKUP_BYTES, type BackupError, type ImportPreview } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import ImportSheet from './ImportSheet.svelte';
  import { keeping } from './keeping.svelte';

  let { only }: { only?: 'export' | 'import' } = $props();

  /** Its words are looked up when shown, because an import may change the language. */
  let report = $state.raw<{ text: () => string; failed?: boolean } | null>(null);
  let offer = $state.raw<{ text: string; preview: ImportPreview } | null>(null);

  let canUndo = $state(false);

  onMount(async () => {
    canUndo = (await session.ask({ type: 'last_import' })).epochMs !== null;
  });

  async function exportBackup(): Promise<void> {
    const { text } = await session.ask({ type: 'export_backup' });
    const { overview } = await session.ask({ type: 'overview' });
    try {
      const saved = await device.platform.saveFile({
        name: `suguru-backup-${overview.today.date}.json`,
        mimeType: 'application/json',
        bytes: new TextEncoder().encode(text),
      });
      if (saved) keeping.noteBackup();
      report = saved ? { text: () => t('backup-exported') } : null;
    } catch (error) {
      report = { text: () => t('backup-not-written', { reason: String(error) }), failed: true };
    }
  }

  function refuse(error: BackupError): void {
    const megabytes = MAX_BACKUP_BYTES >> 20;
    report = { text: () => t(`backup-${error}`, { megabytes }), failed: true };
  }

  async function look(file: File): Promise<void> {
    report = null;
    if (file.size > MAX_BACKUP_BYTES) return refuse('too_large');
    const text = await file.text();
    const outcome = await session.send({ type: 'preview_backup', text });
    if (outcome.type === 'bad_backup') return refuse(outcome.error);
    if (outcome.type !== 'preview_backup') return;
    const { preview } = outcome;
    if (preview.changes.length + preview.settings.length > 0) offer = { text, preview };
    else report = { text: () => t('import-nothing') };
  }

  async function merge(settings: boolean): Promise<void> {
    if (!offer) return;
    const { text } = offer;
    [offer, canUndo] = [null, false];
    report = { text: () => t('import-busy') };
    const outcome = await session.send({ type: 'merge_backup', text, settings });
    if (outcome.type === 'bad_backup') return refuse(outcome.error);
    if (await session.stored()) {
      canUndo = true;
      report = { text: () => t('import-done') };
    } else {
      await session.send({ type: 'undo_import' });
      report = { text: () => t('import-not-stored'), failed: true };
    }
  }

  async function undo(): Promise<void> {
    canUndo = false;
    const outcome = await session.send({ type: 'undo_import' });
    report =
      outcome.type === 'undo_import' && (await session.stored())
        ? { text: () => t('import-undone', { count: outcome.kept }) }
        : { text: () => t('import-not-undone'), failed: true };
  }
</script>

<div class="stack">
  <div class="pair">
    {#if only !== 'import'}
      <Button icon={Download} onclick={exportBackup}>{t('backup-export')}</Button>
    {/if}
    {#if only !== 'export'}
      <FileButton icon={Upload} onFile={look}>{t('backup-import')}</FileButton>
    {/if}
  </div>
  <div class="stack" {@attach (end) => void (report && end.scrollIntoView({ block: 'nearest' }))}>
    <div role="status" class={{ failed: report?.failed }}>
      {#if report}<p>{report.text()}</p>{/if}
    </div>
    {#if canUndo && only !== 'export'}<Button icon={Undo} onclick={undo}>
        {t('import-undo')}
      </Button>{/if}
  </div>
</div>

{#if offer}
  <ImportSheet preview={offer.preview} onImport={merge} onClose={() => (offer = null)} />
{/if}

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  /* Side by side only where both words stay whole. */
  .pair > :global(button) {
    flex: 1 1 auto;
  }

  .failed {
    color: var(--error);
  }
</style>
