<!-- @component Zoom and the kinds of help, a row apart from the keys that are pressed all the time. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import X from '@lucide/svelte/icons/x';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import type { Controls } from './controls.svelte';

  let { game, controls }: { game: GameView; controls: Controls } = $props();

  const { camera } = $derived(controls);
  const zoomed = $derived(camera.zoom > 1);
  const supposing = $derived(game.whatIf !== null);
</script>

<!-- An open hint lies over this row. -->
<div
  class={['row', { supposing, covered: controls.hinting.open }]}
  inert={game.paused}
  aria-busy={controls.hinting.busy && !controls.hinting.searching}
>
  {#if !camera.focus}
    <IconButton
      icon={zoomed ? ZoomOut : ZoomIn}
      label={t(zoomed ? 'zoom-fit' : 'zoom')}
      aria-expanded={zoomed ? undefined : camera.slider}
      onclick={() => camera.zoomOrFit()}
    />
  {/if}
  <div class="help">
    <!-- One button for both, so that the keyboard's focus stays on it. -->
    <Button
      kind={supposing ? 'plain' : 'quiet'}
      compact
      icon={supposing ? X : GitBranch}
      onclick={() => controls.move({ type: supposing ? 'discard' : 'start_what_if' })}
    >
      {t(supposing ? 'discard' : 'what-if')}
    </Button>
    <Button
      kind={supposing ? 'primary' : 'quiet'}
      compact
      icon={supposing ? Check : ListChecks}
      onclick={() => controls.move({ type: supposing ? 'keep' : 'check' })}
    >
      {t(supposing ? 'keep' : 'check')}
    </Button>
    {#if !supposing}
      <Button kind="quiet" compact icon={Lightbulb} data-asks-hint onclick={() => controls.hint()}>
        {t('hint')}
      </Button>
    {/if}
  </div>
</div>

<style>
  .row {
    container-type: inline-size;
    display: flex;
    height: 52px;
    margin: 0 3px;
    padding: var(--space-1) 0;
    color: var(--muted);
  }

  .row[inert] {
    opacity: 0.35;
  }

  .help {
    display: flex;
    flex: 1;
    gap: var(--space-1);
    justify-content: end;
    color: var(--ink);
    white-space: nowrap;
  }

  .covered {
    visibility: hidden;
  }

  @container (max-width: 370px) {
    .help {
      gap: 2px;
    }

    .row .help :global(button) {
      gap: var(--space-1);
      padding: 0 7px;
    }
  }

  .supposing .help {
    gap: var(--space-3);
  }
</style>
