<!-- @component The editor's tools and its pad of numbers. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Scissors from '@lucide/svelte/icons/scissors';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import { digitBit } from '../board/geometry';
  import NumberPad from '../components/NumberPad.svelte';
  import ToolButton from '../components/ToolButton.svelte';
  import { MAX_REGION_SIZE, type EditorView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import CompletePanel from './CompletePanel.svelte';
  import type { Drafting } from './drafting.svelte';
  import NumberKind from './NumberKind.svelte';

  let { view, drafting }: { view: EditorView; drafting: Drafting } = $props();

  const picking = $derived(drafting.picked !== null);
  const isBusy = $derived(picking || drafting.isCutting);
</script>

<div class="tools">
  <ToolButton
    icon={Undo2}
    label={t('undo')}
    disabled={!view.canUndo}
    onPress={() => drafting.edit({ type: 'undo' })}
  />
  <ToolButton
    icon={Redo2}
    label={t('redo')}
    disabled={!view.canRedo}
    onPress={() => drafting.edit({ type: 'redo' })}
  />
  <ToolButton
    icon={SquareDashed}
    label={t('editor-region')}
    pressed={picking}
    onPress={() => drafting.togglePicking()}
  />
  <ToolButton
    icon={Scissors}
    label={t('editor-cut')}
    pressed={drafting.isCutting}
    onPress={() => drafting.toggleCutting()}
  />
  <ToolButton
    icon={ZoomIn}
    label={t('zoom')}
    pressed={drafting.zoom > 1}
    onPress={() => (drafting.zoom = drafting.zoom > 1 ? 1 : 2)}
  />
  <ToolButton
    icon={WandSparkles}
    label={t('complete')}
    pressed={drafting.completing.isOpen}
    onPress={() => drafting.toggleCompleting()}
  />
</div>
<div class="below" data-toasts>
  {#if drafting.completing.isOpen}
    <CompletePanel {view} completing={drafting.completing} />
  {:else}
    <div class="writing">
      <NumberKind {drafting} />
      <div class={['pad', { clues: !drafting.writesOwn }]}>
        <NumberPad
          size={MAX_REGION_SIZE}
          fitting={isBusy ? 0 : MAX_REGION_SIZE}
          active={drafting.held === null ? 0 : digitBit(drafting.held)}
          onPress={(digit) => drafting.pressDigit(digit)}
        />
        <div class="erase">
          <ToolButton
            icon={Eraser}
            label={t('erase')}
            disabled={isBusy}
            onPress={() => drafting.write(null)}
          />
        </div>
      </div>
    </div>
  {/if}
</div>

<style>
  .tools {
    display: flex;
    height: clamp(46px, 7.6vh, 60px);
    margin: 0 3px 2px;
  }

  .below {
    height: clamp(92px, 15vh, 120px);
  }

  .writing {
    display: grid;
    grid-template-columns: clamp(68px, 20%, 96px) minmax(0, 1fr);
    height: 100%;
  }

  .pad {
    position: relative;
  }

  /* The keys have the colour of what they write. */
  .clues {
    --accent: var(--ink);
    --on-accent: var(--paper);
  }

  /* The pad's tenth place is free. */
  .erase {
    position: absolute;
    inset: 50% 0 0 80%;
    display: flex;
  }
</style>
