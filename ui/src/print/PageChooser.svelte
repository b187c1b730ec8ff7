<!-- @component How the pages look, and where the solutions go. -->
<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import Switch from '../components/Switch.svelte';
  import type { Paper, PerPage } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { choices, type Solutions, typeSize } from './choices.svelte';

  let { isPack }: { isPack: boolean } = $props();

  const PAPERS: Paper[] = ['a4', 'letter'];
  const SOLUTIONS: Solutions[] = ['end', 'apart', 'none'];
  const PER_PAGE: { value: PerPage; label: string }[] = [
    { value: 'one', label: '1' },
    { value: 'two', label: '2' },
    { value: 'four', label: '4' },
  ];
</script>

<Switch
  label={t('print-large')}
  detail={t('print-large-detail')}
  checked={choices.largePrint}
  onChange={(on) => (choices.largePrint = on)}
/>
{#if isPack}
  <Switch
    label={t('print-folded')}
    detail={t('print-folded-detail', { paper: choices.paper })}
    checked={choices.folded}
    onChange={(on) => {
      choices.folded = on;
      choices.cover ||= on;
    }}
  />
  <!-- A folded booklet always has a cover, so each of the two switches can move the other. -->
  <Switch
    label={t('print-cover')}
    detail={t('print-cover-detail')}
    checked={choices.cover}
    onChange={(on) => {
      choices.cover = on;
      choices.folded &&= on;
    }}
  />
{/if}
<Switch
  label={t('print-qr')}
  detail={t('print-qr-detail')}
  checked={choices.qrCodes}
  onChange={(on) => (choices.qrCodes = on)}
/>
<Choice
  label={t('pdf-solutions')}
  options={SOLUTIONS.map((value) => ({ value, label: t(`print-solutions-${value}`) }))}
  value={choices.solutions}
  minWidth="5.5rem"
  onChange={(value) => (choices.solutions = value)}
/>
{#if isPack}
  <div>
    <Choice
      label={t('print-per-page')}
      options={PER_PAGE}
      value={choices.perPage[typeSize()]}
      onChange={(value) => (choices.perPage[typeSize()] = value)}
    />
    <p class="muted">{t('print-per-page-detail')}</p>
  </div>
{/if}
<Choice
  label={t('print-paper')}
  options={PAPERS.map((value) => ({ value, label: t(`paper-${value}`) }))}
  value={choices.paper}
  onChange={(value) => (choices.paper = value)}
/>

<style>
  p {
    margin-top: var(--space-2);
  }
</style>
