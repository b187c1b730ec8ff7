<script lang="ts">
  import { session } from '../app/session.svelte';
  import { t } from '../i18n/i18n.svelte';
  import NameField from './NameField.svelte';
</script>

<NameField
  label={t('own-name')}
  detail={t('own-name-detail')}
  name={session.settings.name}
  onChange={(name) => session.configure({ name })}
/>
