<!-- @component Stands in for a screen that could not be downloaded or drawn. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Button from '../components/Button.svelte';
  import Screen from '../components/Screen.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { reloadScreen } from './reloading';

  let isOffline = $state(false);

  async function tryAgain(): Promise<void> {
    isOffline = false;
    isOffline = !(await reloadScreen());
  }
</script>

<Screen title={t('screen-failed')}>
  <p role="alert">{t(isOffline ? 'screen-still-offline' : 'screen-failed-detail')}</p>
  {#snippet footer()}
    <Button kind="primary" icon={RotateCw} onclick={tryAgain}>{t('screen-try-again')}</Button>
  {/snippet}
</Screen>
