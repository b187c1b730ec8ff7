<!-- @component For a player whose games are somewhere else. -->
<script lang="ts">
  import Screen from '../components/Screen.svelte';
  import { t } from '../i18n/i18n.svelte';
  import BackupButtons from './BackupButtons.svelte';
</script>

<Screen title={t('restore-title')}>
  <p>{t('restore-how')}</p>
  <BackupButtons only="import" />
  <p class="muted">{t('restore-where')}</p>
</Screen>
