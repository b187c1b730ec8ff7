<!-- @component Tries what only a real device can show, and lists the findings. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { device } from '../../app/device.svelte';
  import { messages } from '../../app/messages.svelte';
  import { navigation } from '../../app/navigation.svelte';
  import Button from '../../components/Button.svelte';
  import Screen from '../../components/Screen.svelte';
  import { t } from '../../i18n/i18n.svelte';
  import CheckRow from './CheckRow.svelte';
  import { CHECKS, ERRANDS, MEASURES, type Check, type Errand, type Measure } from './checks';
  import ErrandView from './ErrandView.svelte';
  import { measure } from './measures';
  import { progress } from './progress.svelte';
  import { report } from './report';

  let measuring = $state<Measure | null>(null);
  /** The first is on the screen. */
  let errands = $state.raw<Errand[]>([]);

  const leaving = new AbortController();
  const isUntried = (check: Check): boolean => progress.of(check).verdict === 'untried';
  const isBegun = $derived(!MEASURES.every(isUntried));
  const isDone = $derived(!CHECKS.some(isUntried));
  const isOnErrand = $derived(errands.length > 0);

  $effect(() => () => leaving.abort());
  $effect(() => {
    if (isOnErrand) return navigation.layer(() => (errands = []));
  });

  async function run(measures: Measure[], then: Errand[]): Promise<void> {
    for (const check of measures) {
      measuring = check;
      await measure(check, leaving.signal);
      if (leaving.signal.aborted) return;
    }
    measuring = null;
    errands = then;
  }

  function start(): Promise<void> {
    if (isDone) progress.clear();
    return run(MEASURES.filter(isUntried), ERRANDS.filter(isUntried));
  }

  function visit(errand: Errand): void {
    if (!isUntried(errand)) progress.find(errand, { verdict: 'untried' });
    errands = [errand];
  }

  async function copy(): Promise<void> {
    await device.platform.copyText(report());
    messages.show(t('share-copied'));
  }
</script>

{#if errands[0]}
  {#key errands[0]}
    <ErrandView errand={errands[0]} onDone={() => (errands = errands.slice(1))} />
  {/key}
{:else}
  <Screen title={t('device-title')}>
    <p class="muted">{t('device-intro')}</p>
    <ul class="card">
      {#each MEASURES as check (check)}
        <CheckRow {check} {measuring} onclick={() => run([check], [])} />
      {/each}
      {#each ERRANDS as check (check)}
        <CheckRow {check} {measuring} onclick={() => visit(check)} />
      {/each}
    </ul>
    {#snippet footer()}
      <div class="pair">
        {#if isBegun}
          <Button kind={isDone ? 'primary' : 'plain'} icon={Copy} onclick={copy}>
            {t('device-report')}
          </Button>
        {/if}
        <Button kind={isDone ? 'plain' : 'primary'} disabled={!!measuring} onclick={start}>
          {t(isDone ? 'device-anew' : isBegun ? 'device-go-on' : 'device-start')}
        </Button>
      </div>
    {/snippet}
  </Screen>
{/if}

<style>
  ul {
    padding: 0;
    overflow: hidden;
  }
</style>
