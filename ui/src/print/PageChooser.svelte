<!-- @component How the pages look, and where the solutions go. -->
<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import Switch from '../components/Switch.svelte';
  import type { Paper, PerPage, PrintSolutions } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import RevealSheet from './RevealSheet.svelte';
  import { OnePuzzle, type Subject } from './subjects.svelte';

  let { subject }: { subject: Subject } = $props();

  const PAPERS: Paper[] = ['a4', 'letter', 'a5', 'six_by_nine'];
  const SOLUTIONS: PrintSolutions[] = ['end', 'apart', 'none'];
  const PER_PAGE: { value: PerPage; label: string }[] = [
    { value: 'one', label: '1' },
    { value: 'two', label: '2' },
    { value: 'four', label: '4' },
  ];

  const { look } = $derived(subject);
  const isPack = $derived(!(subject instanceof OnePuzzle));
  const perPage = $derived(look.largePrint ? 'largePerPage' : 'perPage');
  /** The choice that waits for the player to agree that it counts. */
  let asked = $state<PrintSolutions | null>(null);

  function chooseSolutions(value: PrintSolutions): void {
    if (value !== 'none' && subject.secrets.length > 0) asked = value;
    else look.solutions = value;
  }

  async function reveal(): Promise<void> {
    const solutions = asked;
    await subject.reveal(subject.secrets);
    if (solutions) look.solutions = solutions;
    asked = null;
  }
</script>

<Switch
  label={t('print-large')}
  detail={t('print-large-detail')}
  checked={look.largePrint}
  onChange={(on) => (look.largePrint = on)}
/>
{#if isPack}
  <Switch
    label={t('print-folded')}
    detail={t('print-folded-detail', { paper: look.paper })}
    checked={look.folded}
    onChange={(on) => {
      look.folded = on;
      look.cover ||= on;
    }}
  />
  <!-- A folded booklet always has a cover, so each of the two switches can move the other. -->
  <Switch
    label={t('print-cover')}
    detail={t('print-cover-detail')}
    checked={look.cover}
    onChange={(on) => {
      look.cover = on;
      look.folded &&= on;
    }}
  />
{/if}
<Switch
  label={t('print-qr')}
  detail={t('print-qr-detail')}
  checked={look.qrCodes}
  onChange={(on) => (look.qrCodes = on)}
/>
<Choice
  label={t('pdf-solutions')}
  options={SOLUTIONS.map((value) => ({ value, label: t(`print-solutions-${value}`) }))}
  value={asked ?? look.solutions}
  minWidth="5.5rem"
  onChange={chooseSolutions}
/>
{#if isPack}
  <div>
    <Choice
      label={t('print-per-page')}
      options={PER_PAGE}
      value={look[perPage]}
      onChange={(value) => (look[perPage] = value)}
    />
    <p class="muted">{t('print-per-page-detail')}</p>
  </div>
{/if}
<div>
  <Choice
    label={t('print-paper')}
    options={PAPERS.map((value) => ({ value, label: t(`paper-${value}`) }))}
    value={look.paper}
    onChange={(value) => (look.paper = value)}
    minWidth="3.5rem"
  />
  <p class="muted">{t('print-paper-detail')}</p>
</div>
{#if asked}
  <RevealSheet
    count={isPack ? subject.secrets.length : null}
    onReveal={reveal}
    onClose={() => (asked = null)}
  />
{/if}

<style>
  p {
    margin-top: var(--space-2);
  }
</style>
