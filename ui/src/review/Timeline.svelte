<!-- @component A game's time as a slider, with its stalls, mistakes and hints marked. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import IconButton from '../components/IconButton.svelte';
  import type { Replay } from '../generated/api';
  import { formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';

  /** `at` is the step that shows. */
  let { replay, at = $bindable() }: { replay: Replay; at: number } = $props();

  const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

  const { steps, stalls } = $derived(replay);
  const msAt = (step: number): number => steps[step]?.atMs ?? 0;
  const totalMs = $derived(Math.max(msAt(steps.length - 1), 1));
  const share = (ms: number): string => `${(100 * ms) / totalMs}%`;
  const pins = $derived(
    steps.flatMap(({ atMs, remarks }) => {
      const kind = remarks.find(({ type }) => type !== 'number' && type !== 'check')?.type;
      return kind ? [{ atMs, kind }] : [];
    }),
  );
  /** Where the thumb is: it glides through a long wait, in which the step stays the same. */
  let thumbMs = $derived(msAt(at));

  /** Goes to the next step that has something to say. */
  function move(by: number): void {
    do at = Math.min(Math.max(at + by, 0), steps.length - 1);
    while (at > 0 && at < steps.length - 1 && steps[at]?.remarks.length === 0);
  }

  function scrub(ms: number): void {
    at = ms === 0 ? 0 : steps.findLastIndex(({ atMs }) => atMs <= ms);
    thumbMs = ms;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    move(by);
  }
</script>

<div class="timeline">
  <IconButton icon={ChevronLeft} label={t('step-previous')} onclick={() => move(-1)} />
  <div class="line">
    <div class="track" aria-hidden="true">
      {#each stalls as { step, waitMs } (step)}
        <i class="stall" style:left={share(msAt(step) - waitMs)} style:width={share(waitMs)}></i>
      {/each}
      {#each pins as { atMs, kind }, index (index)}
        <i class={['pin', { mistake: kind === 'mistake' }]} style:left={share(atMs)}></i>
      {/each}
    </div>
    <input
      type="range"
      aria-label={t('replay-time')}
      aria-valuetext={formatTime(thumbMs)}
      max={totalMs}
      bind:value={() => thumbMs, scrub}
      {onkeydown}
    />
  </div>
  <IconButton icon={ChevronRight} label={t('step-next')} onclick={() => move(1)} />
</div>
<p class="legend muted" aria-hidden="true">
  {#if stalls.length > 0}<span><i class="stall"></i>{t('replay-key-stall')}</span>{/if}
  {#if pins.some(({ kind }) => kind !== 'mistake')}
    <span><i class="pin"></i>{t('hint')}</span>
  {/if}
  {#if pins.some(({ kind }) => kind === 'mistake')}
    <span><i class="pin mistake"></i>{t('replay-key-mistake')}</span>
  {/if}
</p>

<style>
  .timeline {
    display: flex;
    align-items: center;
  }

  .line {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  /* Inset by half the thumb, whose middle then meets the marks. */
  .track {
    position: absolute;
    inset: 18px 8px;
    border-radius: 4px;
    background: var(--line);
  }

  i {
    position: absolute;
  }

  .stall {
    height: 100%;
    border-right: 1px solid var(--paper);
    background: var(--heat);
  }

  /* A hint is a disc above the line and a mistake a diamond below it, so colour is not needed. */
  .pin {
    top: -13px;
    width: 9px;
    height: 9px;
    margin-left: -4.5px;
    border-radius: 50%;
    background: var(--accent);
  }

  .mistake {
    top: 13px;
    border-radius: 1px;
    background: var(--error);
    rotate: 45deg;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    justify-content: center;
    padding: 0 var(--space-2) var(--space-1);
    font-size: min(0.75rem, 14px);
  }

  .legend i {
    position: static;
    display: inline-block;
    margin: 0 6px 0 0;
  }

  .legend .stall {
    width: 18px;
    height: 8px;
  }

  input {
    position: relative;
    display: block;
    width: 100%;
    height: var(--tap);
    margin: 0;
    background: none;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: 16px;
    height: 24px;
    border: 3px solid var(--paper);
    border-radius: 8px;
    background: var(--ink);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 10px;
    height: 18px;
    border: 3px solid var(--paper);
    border-radius: 8px;
    background: var(--ink);
  }
</style>
