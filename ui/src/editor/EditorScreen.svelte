<!-- @component Draws a puzzle by finger: a drag makes a region, and a tap or two a number. -->
<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import Scaling from '@lucide/svelte/icons/scaling';
  import { untrack } from 'svelte';
  import { device } from '../app/device.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import { ARROWS } from '../board/Board.svelte';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Screen from '../components/Screen.svelte';
  import { formatSize } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import ShareSheet from '../play/ShareSheet.svelte';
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
  const picking = $derived(drafting.picked !== null);

  // A link can replace the draft while this screen is open, and so can another tab.
  $effect(() => {
    void [navigation.screen, device.visible];
    untrack(() => void drafting.edit(null));
  });
  $effect(() => {
    if (picking) return navigation.layer(() => (drafting.picked = null));
  });
  $effect(() => () => drafting.examining.stop());

  function onkeydown(event: KeyboardEvent): void {
    if (drafting.sheet) return;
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
    size={view.puzzle}
    onClose={() => (drafting.sheet = null)}
    onChoose={(size) => {
      drafting.sheet = null;
      void drafting.edit({ type: 'resize', ...size });
    }}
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
