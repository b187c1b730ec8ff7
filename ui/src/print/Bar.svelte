<!-- @component What is happening, above the buttons that save. Those never move, and never cancel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';
  import type { Progress } from './task.svelte';
  import { Unprintable } from './unprintable';

  interface Props {
    /** Null while work goes on. */
    status: string | Unprintable | null;
    progress?: Progress | null;
    onCancel?: () => void;
    children: Snippet;
  }

  let { status, progress, onCancel, children }: Props = $props();
</script>

<div class="report">
  <!-- Busy, so that a screen reader says the outcome and not each of fifty steps. -->
  <p
    id="print-status"
    role="status"
    aria-busy={status === null}
    class={{ failed: status instanceof Unprintable }}
  >
    {status instanceof Unprintable
      ? status.message
      : (status ?? progress?.text ?? t('print-laying-out'))}
  </p>
  {#if onCancel}<Button kind="quiet" compact onclick={onCancel}>{t('cancel')}</Button>{/if}
  {#if progress}<progress aria-label={progress.text} value={progress.part}></progress>{/if}
</div>
<div class="buttons">{@render children()}</div>

<style>
  .report {
    position: relative;
    display: flex;
    align-items: center;
    min-height: var(--tap);
    margin-bottom: var(--space-1);
  }

  p {
    flex: 1;
    min-width: 0;
    padding-block: var(--space-1);
    font-size: 14px;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    text-align: center;
  }

  .failed {
    color: var(--error);
  }

  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(7.5rem, 100%), 1fr));
    gap: var(--space-2);
  }

  .buttons :global([aria-disabled='true']) {
    opacity: 0.4;
  }

  progress {
    position: absolute;
    top: 0;
    width: 100%;
    height: 4px;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }
</style>
