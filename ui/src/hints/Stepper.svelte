<!-- @component Steps through `count` frames. Position 0 is the summary before the first. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import IconButton from '../components/IconButton.svelte';
  import { t } from '../i18n/i18n.svelte';

  let { count, position = $bindable() }: { count: number; position: number } = $props();

  // It wraps around, because a button that switches itself off drops the keyboard's focus.
  function move(by: number): void {
    position = (position + by + count + 1) % (count + 1);
  }
</script>

<div role="group" aria-label={t('step-through')}>
  <IconButton icon={ChevronLeft} label={t('step-previous')} onclick={() => move(-1)} />
  <!-- The summary is no step, and has its own count of forced numbers. -->
  <span class="figures" style:visibility={position === 0 ? 'hidden' : null}>
    {position}/{count}
  </span>
  <IconButton icon={ChevronRight} label={t('step-next')} onclick={() => move(1)} />
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 13px;
    font-weight: 600;
  }

  span {
    position: relative;
    margin: 0 -6px;
    pointer-events: none;
  }
</style>
