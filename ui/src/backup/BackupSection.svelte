<!-- @component In Settings: how safe the saves are, and the backup. -->
<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import { formatDay } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import BackupButtons from './BackupButtons.svelte';
  import { keeping } from './keeping.svelte';

  const { risk, backedUpAt } = $derived(keeping);

  void keeping.look();
</script>

<section class="stack">
  <h2>{t('backup')}</h2>
  {#if risk !== undefined}<p>{t(`risk-${risk ?? 'none'}`)}</p>{/if}
  {#if risk}
    <Button icon={ShieldCheck} onclick={() => navigation.go({ name: 'keep' })}>
      {t('keep-title')}
    </Button>
  {/if}
  <p class="muted">
    {t('backup-explanation')}
    {backedUpAt ? t('backup-last', { date: formatDay(backedUpAt) }) : t('backup-never')}
  </p>
  <BackupButtons />
</section>
