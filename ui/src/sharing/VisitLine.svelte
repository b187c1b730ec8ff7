<!-- @component Says that the board is a friend's, with the ways on from it. -->
<script lang="ts">
  import Reply from '@lucide/svelte/icons/reply';
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';

  let { onSend }: { onSend: () => void } = $props();
</script>

<div>
  <p>{t('visit-line')}</p>
  <Button compact icon={Reply} onclick={onSend}>{t('answer-send')}</Button>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: 48px;
    padding: 0 var(--space-2);
  }

  p {
    font-size: var(--line-type);
    line-height: 1.15;
  }

  div > :global(button) {
    flex: none;
    max-width: 55%;
  }
</style>
