<!-- @component Shows the top screen, or says that it could not. -->
<script lang="ts">
  import PlayScreen from '../play/PlayScreen.svelte';
  import FailedScreen from './FailedScreen.svelte';
  import { navigation } from './navigation.svelte';
  import { viewOf } from './screens';
  import { session } from './session.svelte';

  const { name, ...props } = $derived(navigation.screen);
</script>

{#key name}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if name === 'play' && session.game}
      {#key session.game.id}<PlayScreen game={session.game} />{/key}
    {:else}
      {#await viewOf(name === 'play' ? 'home' : name) then View}
        <View {...props} />
      {:catch}
        <FailedScreen />
      {/await}
    {/if}
    {#snippet failed()}<FailedScreen />{/snippet}
  </svelte:boundary>
{/key}
