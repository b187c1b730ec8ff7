<!-- @component Which grid a picture shows, and in which inks. -->
<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import Counter from '../components/Counter.svelte';
  import { t } from '../i18n/i18n.svelte';
  import type { PictureChoices } from './picture';
  import RevealSheet from './RevealSheet.svelte';
  import type { Subject } from './subjects.svelte';

  interface Props {
    subject: Subject;
    chosen: PictureChoices;
    onChange: (changes: Partial<PictureChoices>) => void;
  }

  let { subject, chosen, onChange }: Props = $props();

  const { count } = $derived(subject.order);
  const secret = $derived(subject.secretAt(chosen.position));
  let isAsking = $state(false);

  function chooseGrid(solved: boolean): void {
    if (solved && secret) isAsking = true;
    else onChange({ solved });
  }

  async function reveal(): Promise<void> {
    if (secret) await subject.reveal([secret]);
    onChange({ solved: true });
    isAsking = false;
  }
</script>

{#if count > 1}
  <Counter
    label={t('picture-which')}
    max={count}
    bind:value={() => chosen.position, (position) => onChange({ position })}
  />
{/if}
<Choice
  label={t('picture-shows')}
  options={[
    { value: false, label: t('picture-puzzle') },
    { value: true, label: t('picture-solution') },
  ]}
  value={isAsking || chosen.solved}
  minWidth="7rem"
  onChange={chooseGrid}
/>
<Choice
  label={t('picture-colour')}
  options={[
    { value: false, label: t('picture-black') },
    { value: true, label: t('picture-tinted') },
  ]}
  value={chosen.tinted}
  minWidth="7rem"
  onChange={(tinted) => onChange({ tinted })}
/>
{#if isAsking}<RevealSheet count={null} onReveal={reveal} onClose={() => (isAsking = false)} />{/if}
