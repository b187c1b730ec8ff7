<!-- @component What the draft needs next, with the action that goes with it. Its height is fixed. -->
<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Printer from '@lucide/svelte/icons/printer';
  import Share2 from '@lucide/svelte/icons/share-2';
  import { navigation } from '../app/navigation.svelte';
  import { cellName } from '../board/geometry';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import type { EditorView } from '../generated/api';
  import { allOf } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import { hasOwnNumbers, type Drafting } from './drafting.svelte';
  import type { Finding } from './findings';

  interface Props {
    view: EditorView;
    drafting: Drafting;
    onShow: (cell: number) => void;
  }

  let { view, drafting, onShow }: Props = $props();

  const { examining, completing } = $derived(drafting);
  const finding = $derived.by((): Finding | null => {
    if (drafting.isCutting) return { text: t('editor-cutting') };
    if (completing.isRunning) return null;
    // A finding without a kind only says what to draw next.
    if (completing.isOpen && drafting.finding && !drafting.finding.kind) {
      return { text: t('complete-wish') };
    }
    if (!drafting.picked) return drafting.finding;
    const names = drafting.picked.map((cell) => cellName(view.puzzle, cell));
    return { text: names.length ? t('editor-picked', { cells: allOf(names) }) : t('editor-pick') };
  });

  /** Each press goes on to the next marked cell, which is how a screen reader finds them. */
  function showNext(cells: readonly number[]): void {
    onShow(cells[(cells.indexOf(drafting.selected ?? -1) + 1) % cells.length] ?? 0);
  }
</script>

<div class="line">
  <p role="status" class={finding?.kind}>{finding?.text}</p>
  {#if drafting.picked}
    <Button kind="primary" compact onclick={() => drafting.togglePicking()}>
      {t('editor-done')}
    </Button>
  {:else if drafting.isCutting}
    <Button kind="primary" compact onclick={() => drafting.toggleCutting()}>
      {t('editor-done')}
    </Button>
  {:else if completing.isRunning}
    <p class="checking">{t('complete-running')}</p>
    <span class="checking">
      <Button compact onclick={() => completing.stop()}>{t('cancel')}</Button>
    </span>
  {:else if !finding}
    <p class="checking">{t('editor-checking')}</p>
  {:else if finding.offer}
    <Button kind="primary" compact onclick={finding.offer.accept}>{finding.offer.label}</Button>
  {:else if finding.kind === 'proper' && hasOwnNumbers(view) && navigation.beneath.name === 'scan'}
    <Button compact onclick={() => drafting.play()}>{t('hint')}</Button>
    <Button kind="primary" compact onclick={() => navigation.leave()}>{t('editor-done')}</Button>
  {:else if finding.kind === 'proper' || finding.kind === 'solved'}
    <IconButton icon={Share2} label={t('share')} onclick={() => drafting.share(view.code)} />
    <IconButton
      icon={Printer}
      label={t('menu-print')}
      onclick={() => navigation.go({ name: 'print', puzzles: [view.puzzle] })}
    />
    {#if finding.kind === 'proper'}
      <IconButton
        icon={BookmarkPlus}
        label={t('shelf-keep')}
        onclick={() => (drafting.sheet = 'shelve')}
      />
      <Button kind="primary" compact onclick={() => drafting.play()}>
        {t(hasOwnNumbers(view) ? 'hint' : 'editor-play')}
      </Button>
    {/if}
  {:else}
    {#if examining.findings.length > 1 && finding === examining.finding}
      {const place = $derived({ place: examining.page + 1, count: examining.findings.length })}
      <button
        type="button"
        class="next figures"
        aria-label={t('slip-next', place)}
        onclick={() => examining.turnPage()}
      >
        <ChevronRight size={20} />
        {place.place}/{place.count}
      </button>
    {/if}
    {#if finding.slip}
      {const puzzle = $derived(finding.slip.mended)}
      <Button kind="primary" compact onclick={() => drafting.edit({ type: 'mend', puzzle })}>
        {t('slip-accept')}
      </Button>
    {:else if finding.cells?.length}
      <Button compact onclick={() => showNext(finding.cells ?? [])}>{t('editor-show')}</Button>
    {/if}
  {/if}
</div>

<style>
  .line {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    height: 64px;
    padding: 0 var(--space-1) 0 var(--space-2);
  }

  .line > :global(button) {
    flex: none;
  }

  p {
    flex: 1;
    min-width: 0;
    font-size: clamp(13px, 3.9vw, 14px);
    font-weight: 500;
    line-height: 1.1;
  }

  p:empty {
    position: absolute;
  }

  .wrong,
  .dead {
    color: var(--error);
    font-weight: 600;
  }

  .slip {
    font-weight: 600;
  }

  .next {
    display: grid;
    place-content: center;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    border-radius: var(--radius);
    font-size: 12px;
    font-weight: 600;
    line-height: 1;
  }

  .next:active {
    background: var(--sunken);
  }

  .proper,
  .solved {
    color: var(--accent);
    font-weight: 700;
    white-space: pre-line;
  }

  /* Most checks end before it would be read. */
  .checking {
    color: var(--muted);
    animation: appear 250ms step-end;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
