<!-- @component The level to complete the draft at. It has the pad's place, so the board stays in view. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { LEVELS } from '../app/offer';
  import Button from '../components/Button.svelte';
  import type { EditorView } from '../generated/api';
  import { levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import type { Completing } from './completing.svelte';

  let { view, completing }: { view: EditorView; completing: Completing } = $props();

  const name = $props.id();
</script>

<div class="panel">
  <div class="levels" role="radiogroup" aria-label={t('level')}>
    {#each LEVELS as level (level)}
      <label>
        <input
          type="radio"
          {name}
          checked={level === completing.level}
          onchange={() => {
            completing.level = level;
            if (view.isCompleted) void completing.run();
          }}
        />
        <span>{levelName(level)}</span>
      </label>
    {/each}
  </div>
  <div class="actions">
    {#if view.own.undrawn.length > 0}
      <Button
        compact
        aria-pressed={completing.bigger}
        onclick={() => (completing.bigger = !completing.bigger)}
      >
        {t('bigger-regions')}
      </Button>
    {/if}
    <Button
      compact
      kind={view.isCompleted ? 'plain' : 'primary'}
      icon={view.isCompleted ? Dices : undefined}
      onclick={() => completing.run()}
    >
      {t(view.isCompleted ? 'complete-another' : 'complete-it')}
    </Button>
  </div>
</div>

<style>
  .panel {
    display: grid;
    grid-template: 1fr 1fr / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
    padding: 0 3px;
  }

  .levels,
  .actions {
    display: flex;
  }

  .levels {
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .actions {
    gap: var(--space-1);
  }

  .actions > :global(button) {
    flex: 1;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--tap);
    min-height: var(--tap);
    color: var(--muted);
    font-size: clamp(12px, 3.8vw, 14px);
    font-weight: 600;
  }

  input {
    border-radius: var(--radius);
  }

  input:checked {
    background: var(--ink);
  }

  span {
    position: relative;
    pointer-events: none;
  }

  input:checked + span {
    color: var(--paper);
  }
</style>
