<!-- @component Draws a puzzle by finger: a drag makes a region, and a tap or two a number. -->
<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import Scaling from '@lucide/svelte/icons/scaling';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { device } from '../app/device.svelte';
  import { messages } from '../app/messages.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import { ARROWS } from '../board/Board.svelte';
  import { HOLE, placeOf } from '../board/geometry';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Screen from '../components/Screen.svelte';
  import type { Edit, EditorView } from '../generated/api';
  import { formatSize } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import ShareSheet from '../play/ShareSheet.svelte';
  import NameSheet from '../shelf/NameSheet.svelte';
  import DraftBoard from './DraftBoard.svelte';
  import { Drafting } from './drafting.svelte';
  import EditorTools from './EditorTools.svelte';
  import FindingLine from './FindingLine.svelte';
  import { commandFor } from './keyboard';
  import SizeSheet from './SizeSheet.svelte';
  import { tracingOf } from './tracing';

  const drafting = navigation.keep('drafting', () => new Drafting(tracingOf(navigation.screen)));
  let board = $state<DraftBoard>();

  const view = $derived(drafting.view);
  const tracing = $derived(drafting.examining.tracing);
  const hasToolOut = $derived(drafting.picked !== null || drafting.isCutting);

  // A link can replace the draft while this screen is open, and so can another tab.
  $effect(() => {
    void [navigation.screen, device.visible];
    untrack(() => void drafting.edit(null));
  });
  $effect(() => {
    if (hasToolOut) return navigation.layer(() => drafting.putToolsAway());
  });
  $effect(() => () => {
    drafting.examining.stop();
    drafting.completing.stop();
  });

  /** Whether a region or a number stands where the outline has a hole. */
  function hasWorkIn(
    { puzzle, numbers, undrawn }: EditorView,
    outline: Edit & { type: 'outline' },
  ): boolean {
    return puzzle.regions.some((region, cell) => {
      const { x, y } = placeOf(puzzle, cell);
      const isLost =
        x >= outline.width || y >= outline.height || outline.holes.includes(y * outline.width + x);
      return isLost && (numbers[cell] || (region !== HOLE && !undrawn.includes(cell)));
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (drafting.sheet || (event.target instanceof HTMLInputElement && event.key in ARROWS)) return;
    const arrow = ARROWS[event.key];
    const command = arrow ? () => board?.step(...arrow) : commandFor(event, drafting);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  }

  function show(cell: number): void {
    drafting.selected = cell;
    board?.step(0, 0);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<Screen title={t(tracing ? 'scan-editor' : 'menu-editor')} fill>
  {#snippet actions()}
    {#if tracing}
      <IconButton
        icon={Image}
        label={t('editor-photo')}
        aria-pressed={drafting.showsPhoto}
        onclick={() => (drafting.showsPhoto = !drafting.showsPhoto)}
      />
    {/if}
    {#if view}
      <IconButton icon={Trash2} label={t('editor-clear')} onclick={() => drafting.clear()} />
      <Button
        kind="quiet"
        compact
        icon={Scaling}
        aria-label="{t('size')}: {formatSize(view.puzzle)}"
        onclick={() => (drafting.sheet = 'size')}
      >
        {formatSize(view.puzzle)}
      </Button>
    {/if}
  {/snippet}
  {#if view}
    <div class={['layout', { 'pad-left': session.settings.padOnLeft }]}>
      <div class="stage"><DraftBoard bind:this={board} {view} {drafting} /></div>
      <div class="dock">
        <FindingLine {view} {drafting} onShow={show} />
        <EditorTools {view} {drafting} />
      </div>
    </div>
  {/if}
</Screen>

{#if view && drafting.sheet === 'size'}
  <SizeSheet
    puzzle={view.puzzle}
    onClose={() => (drafting.sheet = null)}
    onChoose={(edit) => {
      drafting.sheet = null;
      if (edit.type === 'outline' && hasWorkIn(view, edit)) messages.show(t('editor-reshaped'));
      void drafting.edit(edit);
    }}
  />
{:else if view && drafting.sheet === 'shelve' && drafting.examining.proper}
  <NameSheet
    puzzle={view.puzzle}
    level={drafting.examining.proper.level}
    number={view.number}
    onClose={() => (drafting.sheet = null)}
  />
{:else if view && drafting.sheet === 'share'}
  <ShareSheet
    shared={{ code: view.code, text: device.platform.linkTo(view.code) }}
    title={t('puzzle-number', { number: view.number })}
    onClose={() => (drafting.sheet = null)}
  />
{/if}

<style>
  .layout {
    display: grid;
    grid-template: 'stage' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
    height: 100%;
  }

  .stage {
    grid-area: stage;
  }

  .dock {
    grid-area: dock;
    place-self: end center;
    width: min(100%, 560px);
    padding: 0 clamp(0px, 12.5vw - 38px, 10px) clamp(2px, 5vh - 26px, 14px);
  }

  @media (orientation: landscape) {
    .layout {
      --side: clamp(312px, 40%, 420px);
      grid-template: 'stage dock' minmax(0, 1fr) / minmax(0, 1fr) var(--side);
    }

    .pad-left {
      grid-template: 'dock stage' minmax(0, 1fr) / var(--side) minmax(0, 1fr);
    }

    .dock {
      padding: 0 2px 6px;
    }
  }
</style>
