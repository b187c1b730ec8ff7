<!-- @component Which of the three Dailies is shown. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { DAILIES, type DailyKind } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';

  interface Props {
    value: DailyKind;
    /** The kinds that get a tick. */
    solved?: DailyKind[];
    onChange: (kind: DailyKind) => void;
  }

  let { value, solved = [], onChange }: Props = $props();

  const name = $props.id();
</script>

<div role="radiogroup" aria-label={t('daily-kinds')}>
  {#each DAILIES as { kind } (kind)}
    <label>
      <input type="radio" {name} checked={kind === value} onchange={() => onChange(kind)} />
      <span>
        {t(`kind-${kind}`)}
        {#if solved.includes(kind)}<Check
            size={15}
            strokeWidth={3}
            role="img"
            aria-label={t('solved')}
          />{/if}
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
  }

  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: var(--tap);
    padding: 0 var(--space-1);
    color: var(--muted);
    font-size: 0.9375rem;
    font-weight: 600;
  }

  input {
    border-bottom: 1px solid var(--line);
    border-radius: 0;
    outline-offset: -3px;
  }

  input:checked {
    border-bottom: 3px solid var(--accent);
  }

  span {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    pointer-events: none;
  }

  input:checked + span {
    color: var(--accent);
  }
</style>
