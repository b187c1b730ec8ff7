<!-- @component The length of the PDFs, and a button to save each. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Bar from './Bar.svelte';
  import type { Order } from './order';
  import type { Page } from './pages';
  import type { Proofs } from './proofs.svelte';
  import type { Saving } from './saving.svelte';

  let { order, proofs, saving }: { order: Order; proofs: Proofs<Page[][]>; saving: Saving } =
    $props();

  const PAGES_A_SHEET = 4;

  const busy = $derived(saving.task !== null);
  const progress = $derived((saving.task ?? proofs.task)?.progress);
  const status = $derived.by(() => {
    const outcome = busy ? null : (saving.outcomeOf(order) ?? proofs.outcome);
    return outcome === 'drawn' ? extent() : outcome;
  });

  /** Of each file by itself. */
  function extent(): string {
    const [pages = 0, answers] = proofs.drawn?.map(({ length }) => length) ?? [];
    const apart = answers === undefined ? [] : [t('print-solution-pages', { pages: answers })];
    if (!order.designs[0].folded) return [t('print-pages', { pages }), ...apart].join(' · ');
    const sheets = t('print-sheets', { pages, sheets: pages / PAGES_A_SHEET });
    return [sheets, t('print-two-sided'), ...apart].join(' ');
  }
</script>

<Bar {status} {progress} onCancel={saving.canCancel ? () => saving.task?.cancel() : undefined}>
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
</Bar>
