<!-- @component What is left to try when the reading is not of the puzzle that was meant. -->
<script lang="ts">
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';
  import type { Scanning } from './scanning.svelte';

  let { scanning }: { scanning: Scanning } = $props();
</script>

<div class="tiles">
  <Button kind="quiet" compact onclick={() => scanning.markCorners()}>{t('scan-mark')}</Button>
  <Button kind="quiet" compact onclick={() => scanning.startOver()}>{t('scan-another')}</Button>
</div>
