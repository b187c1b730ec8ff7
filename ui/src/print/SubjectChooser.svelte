<!-- @component What to print, where there is a choice. -->
<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import type { Pack } from '../generated/api';
  import { locale, t } from '../i18n/i18n.svelte';
  import { KeptPack, type NewPack, OnePuzzle, type Subject } from './subjects.svelte';

  interface Props {
    given: Subject | null;
    fresh: NewPack;
    packs: Pack[];
    subject: Subject;
    onChange: (subject: Subject) => void;
  }

  let { given, fresh, packs, subject, onChange }: Props = $props();

  const LONGEST_NAME = 40;

  const kinds = $derived([
    ...(given
      ? [{ value: given, label: t(given instanceof OnePuzzle ? 'print-this' : 'print-these') }]
      : []),
    { value: fresh, label: t('print-pack') },
    ...(packs.length > 0 ? [{ value: null, label: t('print-kept') }] : []),
  ]);

  function optionOf(pack: Pack) {
    const title = [...pack.look.title.trim()];
    const name = title.slice(0, LONGEST_NAME).join('') + (title.length > LONGEST_NAME ? '…' : '');
    const count = t('pdf-count', { count: pack.puzzles.length });
    const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
    const saved = new Date(pack.epochMs).toLocaleString(locale(), style);
    return { value: pack, label: name || count, detail: name ? `${count} · ${saved}` : saved };
  }

  async function open(pack: Pack | undefined): Promise<void> {
    if (pack) onChange(await KeptPack.of(pack));
  }
</script>

{#if kinds.length > 1}
  <Choice
    label={t('print-what')}
    options={kinds}
    value={subject instanceof KeptPack ? null : subject}
    minWidth="7rem"
    onChange={(chosen: Subject | null) => (chosen ? onChange(chosen) : open(packs[0]))}
  />
{/if}
{#if subject instanceof KeptPack}
  <Choice
    label={t('print-which')}
    options={packs.map(optionOf)}
    value={subject.pack}
    minWidth="100%"
    onChange={open}
  />
{/if}
