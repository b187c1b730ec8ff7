<!-- @component My puzzles, and choosing some of them for a booklet. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { untrack } from 'svelte';
  import { device } from '../app/device.svelte';
  import { navigation } from '../app/navigation.svelte';
  import Picture from '../board/Picture.svelte';
  import Button from '../components/Button.svelte';
  import RowCard from '../components/RowCard.svelte';
  import Screen from '../components/Screen.svelte';
  import type { KeptPuzzle } from '../generated/api';
  import { describeKind } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import KeptSheet from './KeptSheet.svelte';
  import { keep, nameOf, shelve } from './shelf';

  let puzzles = $state.raw<KeptPuzzle[]>();
  let open = $state.raw<KeptPuzzle | null>(null);
  /** Undo brings back the last of these. */
  let removed = $state.raw<KeptPuzzle[]>([]);
  /** The ids of a booklet's puzzles, in its order. Null unless one is being put together. */
  const booklet = navigation.keep('booklet', () => {
    const kept = $state({ ids: null as string[] | null });
    return kept;
  });

  const isChoosing = $derived(booklet.ids !== null);
  const chosen = $derived(
    (booklet.ids ?? []).flatMap((id) => puzzles?.find((kept) => kept.id === id) ?? []),
  );

  $effect(() => {
    if (device.visible && !open) untrack(async () => (puzzles = await shelve(null)));
  });
  $effect(() => {
    if (isChoosing) return navigation.layer(() => (booklet.ids = null));
  });

  function press(kept: KeptPuzzle): void {
    const { ids } = booklet;
    if (!ids) open = kept;
    else if (ids.includes(kept.id)) booklet.ids = ids.filter((id) => id !== kept.id);
    else ids.push(kept.id);
  }

  async function remove(kept: KeptPuzzle): Promise<void> {
    puzzles = await shelve({ type: 'remove', id: kept.id });
    [removed, open] = [[...removed, kept], null];
  }

  async function restore(kept: KeptPuzzle): Promise<void> {
    removed = removed.slice(0, -1);
    puzzles = await keep(kept, kept.name);
  }
</script>

<Screen title={t('shelf')} subtitle={isChoosing ? t('shelf-choose') : undefined}>
  {#snippet actions()}
    {#if isChoosing}
      {const all = $derived(chosen.length === puzzles?.length)}
      <Button
        kind="quiet"
        compact
        onclick={() => (booklet.ids = all ? [] : (puzzles ?? []).map(({ id }) => id))}
      >
        {t(all ? 'shelf-none' : 'shelf-all')}
      </Button>
    {/if}
  {/snippet}
  {#if puzzles?.length === 0}
    <p class="empty">{t('shelf-empty')}</p>
  {:else}
    <ul>
      {#each puzzles ?? [] as kept (kept.id)}
        {const place = $derived(chosen.indexOf(kept) + 1)}
        <li>
          <RowCard
            title={nameOf(kept)}
            details={[describeKind({ ...kept, ...kept.puzzle })]}
            pressed={isChoosing ? place > 0 : undefined}
            onclick={() => press(kept)}
          >
            {#snippet picture()}<Picture veiled puzzle={kept.puzzle} tints={kept.tints} />{/snippet}
          </RowCard>
          {#if isChoosing}
            <span class={['place figures', { chosen: place > 0 }]} aria-hidden="true">
              {place || ''}
            </span>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#snippet footer()}
    {const last = $derived(isChoosing ? undefined : removed.at(-1))}
    <div role="status" class={{ removed: last }}>
      {#if last}
        <p>{t('shelf-removed', { name: nameOf(last) })}</p>
        <Button kind="quiet" compact onclick={() => restore(last)}>{t('undo')}</Button>
      {/if}
    </div>
    <div class="pair">
      {#if isChoosing}
        <Button onclick={() => (booklet.ids = null)}>{t('cancel')}</Button>
        <Button
          kind="primary"
          disabled={chosen.length === 0}
          onclick={() =>
            navigation.go({
              name: 'print',
              puzzles: chosen.map((it) => it.puzzle),
              names: chosen.map((it) => it.name),
            })}
        >
          {t('shelf-print', { count: chosen.length })}
        </Button>
      {:else}
        {#if (puzzles?.length ?? 0) > 1}
          <Button icon={BookOpen} onclick={() => (booklet.ids = [])}>{t('shelf-booklet')}</Button>
        {/if}
        <Button kind="primary" icon={PencilRuler} onclick={() => navigation.go({ name: 'editor' })}>
          {t('menu-editor')}
        </Button>
      {/if}
    </div>
  {/snippet}
</Screen>

{#if open}
  {const kept = $derived(open)}
  <KeptSheet {kept} onRemove={() => remove(kept)} onClose={() => (open = null)} />
{/if}

<style>
  ul,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  li {
    position: relative;
    overflow-wrap: anywhere;
  }

  li:has(.place) :global(button) {
    padding-right: 52px;
  }

  .place {
    position: absolute;
    inset: calc(50% - 14px) var(--space-3) auto auto;
    display: grid;
    place-items: center;
    min-width: 28px;
    height: 28px;
    border: 2px solid var(--muted);
    border-radius: 14px;
    font-size: 13px;
    font-weight: 700;
    pointer-events: none;
  }

  .chosen {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .removed {
    display: flex;
    align-items: center;
    padding-left: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.875rem;
  }

  .removed p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
