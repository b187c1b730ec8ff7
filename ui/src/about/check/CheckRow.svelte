<!-- @component A check and its finding. A tap tries it again. -->
<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleEllipsis from '@lucide/svelte/icons/circle-ellipsis';
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { t } from '../../i18n/i18n.svelte';
  import type { Check, Measure } from './checks';
  import { progress } from './progress.svelte';
  import { remarksOn } from './report';

  const ICONS = {
    passed: CircleCheck,
    failed: CircleX,
    lacking: CircleMinus,
    untried: Circle,
    running: CircleEllipsis,
  };

  interface Props {
    check: Check;
    /** Nothing else may run beside it, or its time would be wrong. */
    measuring: Measure | null;
    onclick: () => void;
  }

  let { check, measuring, onclick }: Props = $props();

  const finding = $derived(progress.of(check));
  const state = $derived(check === measuring ? 'running' : finding.verdict);
  const remarks = $derived(state === finding.verdict ? remarksOn(finding) : []);
  const Glyph = $derived(ICONS[state]);
</script>

<li>
  <button type="button" class={state} disabled={!!measuring || state === 'lacking'} {onclick}>
    <Glyph size={22} />
    <span>
      <b>{t(`device-name-${check}`)}</b>
      <span class="muted figures">{[t(`device-is-${state}`), ...remarks].join(' · ')}</span>
    </span>
  </button>
</li>

<style>
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    min-height: 52px;
    padding: var(--space-2) var(--space-3);
    color: var(--muted);
    line-height: 1.2;
    text-align: start;
    outline-offset: -3px;
  }

  button:active:enabled {
    background: var(--sunken);
  }

  span {
    min-width: 0;
  }

  b {
    display: block;
    font-weight: 600;
  }

  button:not(.lacking) b {
    color: var(--ink);
  }

  .passed,
  .running {
    color: var(--accent);
  }

  .failed,
  .failed .muted {
    color: var(--error);
  }
</style>
