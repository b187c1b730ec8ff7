<!-- @component The rules, for someone whom a friend's link has brought past Home. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { hasExperience } from '../app/experience';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';

  let { onAsk }: { onAsk: () => void } = $props();
</script>

{#await session.ask({ type: 'overview' }) then { overview }}
  {#if !hasExperience(overview)}
    <div><Button compact icon={BookOpen} onclick={onAsk}>{t('welcome')}</Button></div>
  {/if}
{/await}

<style>
  div {
    display: grid;
    height: 48px;
    place-items: center;
  }
</style>
