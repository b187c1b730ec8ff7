<!-- @component What is happening, above the buttons that save. Those never move, and never cancel. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';
  import type { Order } from './order';
  import type { Proofs } from './proofs.svelte';
  import { Unprintable } from './unprintable';
  import type { Saving } from './saving.svelte';

  let { order, proofs, saving }: { order: Order; proofs: Proofs; saving: Saving } = $props();

  const PAGES_A_SHEET = 4;

  const busy = $derived(saving.task !== null);
  const progress = $derived((saving.task ?? proofs.task)?.progress);
  const status = $derived.by(() => {
    const outcome = busy ? null : (saving.outcomeOf(order) ?? proofs.outcome);
    return outcome === 'drawn' ? extent() : (outcome ?? progress?.text ?? t('print-laying-out'));
  });

  /** Of each file by itself. */
  function extent(): string {
    const [pages = 0, answers] = proofs.files.map(({ length }) => length);
    const apart = answers === undefined ? [] : [t('print-solution-pages', { pages: answers })];
    if (!order.designs[0].folded) return [t('print-pages', { pages }), ...apart].join(' · ');
    const sheets = t('print-sheets', { pages, sheets: pages / PAGES_A_SHEET });
    return [sheets, t('print-two-sided'), ...apart].join(' ');
  }
</script>

<div class="report">
  <!-- Busy, so that a screen reader says the outcome and not each of fifty steps. -->
  <p
    id="print-status"
    role="status"
    aria-busy={busy || !(saving.outcomeOf(order) ?? proofs.outcome)}
    class={{ failed: status instanceof Unprintable }}
  >
    {status instanceof Unprintable ? status.message : status}
  </p>
  {#if saving.canCancel}
    <Button kind="quiet" compact onclick={() => saving.task?.cancel()}>{t('cancel')}</Button>
  {/if}
  {#if progress}<progress aria-label={progress.text} value={progress.part}></progress>{/if}
</div>
<div class="buttons">
  {#each order.designs as design, index (index)}
    <!-- Not disabled, so that the keyboard's focus stays on it. Its new name shields it from a double tap. -->
    <Button
      kind={index === 0 ? 'primary' : 'plain'}
      icon={order.designs.length === 1 ? Printer : undefined}
      aria-disabled={busy}
      onclick={() => saving.save(order, design)}
    >
      {t(
        saving.design === design
          ? 'print-saving'
          : index === 0
            ? 'print-save'
            : 'print-save-solutions',
      )}
    </Button>
  {/each}
</div>

<style>
  .report {
    position: relative;
    display: flex;
    align-items: center;
    min-height: var(--tap);
    margin-block: calc(-1 * var(--space-2)) calc(-1 * var(--space-1));
  }

  p {
    flex: 1;
    min-width: 0;
    padding-block: var(--space-1);
    font-size: 14px;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    text-align: center;
  }

  .failed {
    color: var(--error);
  }

  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
    gap: var(--space-2);
  }

  .buttons :global([aria-disabled='true']) {
    opacity: 0.4;
  }

  progress {
    position: absolute;
    top: 0;
    width: 100%;
    height: 4px;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }
</style>
