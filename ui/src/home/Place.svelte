<!-- @component One of Home's four places: a wide screen with Settings, and no Back. -->
<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings';
  import type { ComponentProps } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Screen from '../components/Screen.svelte';
  import { t } from '../i18n/i18n.svelte';

  let { actions: own, ...rest }: ComponentProps<typeof Screen> = $props();
</script>

<Screen root {...rest}>
  {#snippet actions()}
    {@render own?.()}
    <IconButton
      icon={Settings}
      label={t('settings')}
      onclick={() => navigation.go({ name: 'settings' })}
    />
  {/snippet}
</Screen>
