<!-- @component On Home: the way back for an empty start, or the way out of storage that may be erased. -->
<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import RowCard from '../components/RowCard.svelte';
  import type { Overview } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { keeping } from './keeping.svelte';

  let { overview }: { overview: Overview } = $props();

  void keeping.look();
</script>

{#if overview.solved === 0 && overview.games.length === 0}
  <Button kind="quiet" compact onclick={() => navigation.go({ name: 'restore' })}>
    {t('restore-title')}
  </Button>
{:else if overview.solved > 0 && keeping.isDue}
  <RowCard
    icon={ShieldAlert}
    title={t('keep-title')}
    details={[t(`risk-${keeping.risk}`)]}
    onclick={() => navigation.go({ name: 'keep' })}
  />
{/if}
