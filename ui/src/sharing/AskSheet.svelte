<!-- @component The position on the board for a friend, or with `isAnswer` back to one. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import LinkSheet from './LinkSheet.svelte';

  let { isAnswer, onClose }: { isAnswer: boolean; onClose: () => void } = $props();
</script>

<LinkSheet
  title={t(isAnswer ? 'answer-send' : 'ask-friend')}
  wish={{ type: 'position' }}
  explanation={t(isAnswer ? 'answer-explanation' : 'ask-explanation')}
  wording={(link) => t(isAnswer ? 'answer-message' : 'ask-message', { link })}
  {onClose}
/>
