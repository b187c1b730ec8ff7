<!-- @component The current game, or the solve `solved`, for the player's other device. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import LinkSheet from './LinkSheet.svelte';

  let { solved, onClose }: { solved?: string; onClose: () => void } = $props();
</script>

<LinkSheet
  title={t('continue-elsewhere')}
  wish={solved ? { type: 'finished', id: solved } : { type: 'continue' }}
  explanation={t(solved ? 'continue-result' : 'continue-game')}
  {onClose}
/>
