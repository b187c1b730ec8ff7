<!-- @component The row above the pad. In Focus it also holds what the hidden rows did. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Minimize from '@lucide/svelte/icons/minimize';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import ToolButton from '../components/ToolButton.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import type { Controls } from './controls.svelte';

  let { game, controls }: { game: GameView; controls: Controls } = $props();

  const { camera } = $derived(controls);
  const zoomed = $derived(camera.zoom > 1);
</script>

<div class={['tools', { wordless: camera.focus }]}>
  <ToolButton
    icon={Undo2}
    label={t('undo')}
    disabled={!game.canUndo}
    onPress={() => controls.move({ type: 'undo' })}
  />
  <ToolButton
    icon={Redo2}
    label={t('redo')}
    disabled={!game.canRedo}
    onPress={() => controls.move({ type: 'redo' })}
  />
  <ToolButton icon={Eraser} label={t('erase')} onPress={() => controls.erase()} />
  <ToolButton
    icon={Pencil}
    label={t('notes')}
    pressed={controls.notesMode}
    onPress={() => controls.toggleNotes()}
  />
  <div class="optional">
    <ToolButton icon={WandSparkles} label={t('auto-notes')} onPress={() => controls.autoNotes()} />
  </div>
  {#if camera.focus}
    <ToolButton
      icon={Lightbulb}
      label={t('hint')}
      disabled={game.whatIf !== null || controls.hinting.open || controls.hinting.busy}
      onPress={() => controls.hint()}
    />
    <ToolButton
      icon={zoomed ? ZoomOut : ZoomIn}
      label={t(zoomed ? 'zoom-fit' : 'zoom')}
      onPress={() => camera.zoomOrFit()}
    />
    <ToolButton icon={Minimize} label={t('focus')} pressed onPress={() => camera.leaveFocus()} />
  {/if}
</div>

<style>
  .tools {
    container-type: inline-size;
    display: flex;
    height: var(--tools-height);
    margin: 0 1px 2px;
  }

  .optional {
    display: contents;
  }

  .wordless {
    height: var(--tap);
  }

  .wordless :global(span) {
    display: none;
  }

  /* Eight buttons would be narrower than a finger. */
  @container (max-width: 351px) {
    .wordless .optional {
      display: none;
    }
  }
</style>
