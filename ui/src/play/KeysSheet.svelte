<script lang="ts">
  import Sheet from '../components/Sheet.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { LETTERS } from './keyboard';

  let { onClose }: { onClose: () => void } = $props();

  const [shift, control] = $derived([t('key-shift'), t('key-control')]);
  const rows = $derived([
    { keys: ['← ↑ → ↓'], label: 'key-move' },
    { keys: [shift, '← ↑ → ↓'], label: 'key-select' },
    { keys: ['1–9'], label: 'key-number' },
    { keys: [shift, '1–9'], label: 'key-note' },
    { keys: ['Alt', '1–5'], label: 'colours' },
    { keys: [t('key-delete')], label: 'erase' },
    { keys: [control, 'Z'], label: 'undo' },
    { keys: [control, 'Y'], label: 'redo' },
    ...Object.entries(LETTERS).map(([key, { label }]) => ({ keys: [key.toUpperCase()], label })),
    { keys: ['Enter'], label: 'key-apply' },
    { keys: ['Esc'], label: 'key-escape' },
  ]);
</script>

<Sheet title={t('keys')} {onClose}>
  <dl>
    {#each rows as { keys, label } (label)}
      <dt>
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{t(label)}</dd>
    {/each}
  </dl>
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    gap: 6px var(--space-3);
    align-items: center;
    font-size: 0.9375rem;
  }

  dt {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    justify-content: end;
  }

  kbd {
    min-width: 26px;
    padding: 1px 6px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 6px;
    background: var(--surface);
    font: inherit;
    font-size: 13px;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }
</style>
