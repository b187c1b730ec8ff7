<!-- @component Looking back on a solve: its replay, one moment of it, or an older solve's summary. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { navigation } from '../app/navigation.svelte';
  import Screen from '../components/Screen.svelte';
  import { t } from '../i18n/i18n.svelte';
  import MomentView from './MomentView.svelte';
  import ReplayView from './ReplayView.svelte';
  import { reviewOf } from './reviewing';
  import SummaryView from './SummaryView.svelte';

  interface Props {
    id: string;
    again?: boolean;
    /** The step of the key moment to show. */
    moment?: number;
    /** The coach's card that trying it fulfils. */
    card?: string;
  }

  let { id, again = false, moment, card }: Props = $props();

  // The props are all read anew with each screen, and a moment shares its replay's review.
  const solve = $derived(`${id} ${again}`);
  const loading = $derived.by(() => {
    void solve;
    return untrack(() => reviewOf(id, again));
  });
</script>

{#await loading}
  <Screen title={t('review')}><span></span></Screen>
{:then reviewed}
  {#if !reviewed}
    <Screen title={t('review')}><p>{t('result-missing')}</p></Screen>
  {:else if reviewed.review.type === 'summary'}
    <SummaryView {reviewed} summary={reviewed.review} />
  {:else}
    {const chosen = $derived(reviewed.review.moments.find(({ step }) => step === moment))}
    {#if chosen}
      {#key chosen}<MomentView moment={chosen} {card} />{/key}
    {:else}
      <ReplayView
        puzzle={reviewed.puzzle}
        solution={reviewed.numbers}
        replay={reviewed.review}
        onMoment={(step) => navigation.go({ name: 'review', id, again, moment: step })}
      />
    {/if}
  {/if}
{/await}
