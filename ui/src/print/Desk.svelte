<!-- @component The choices for a PDF or a picture, with the result in view. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import Button from '../components/Button.svelte';
  import Choice from '../components/Choice.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Screen from '../components/Screen.svelte';
  import TextField from '../components/TextField.svelte';
  import type { Pack } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { keepChoices } from './choices.svelte';
  import MixChooser from './MixChooser.svelte';
  import PageChooser from './PageChooser.svelte';
  import { type Page, pagesOf } from './pages';
  import PagesSheet from './PagesSheet.svelte';
  import { type DrawnPicture, type PictureChoices, type PictureFormat, pictureOf } from './picture';
  import PictureBar from './PictureBar.svelte';
  import PictureChooser from './PictureChooser.svelte';
  import Preview from './Preview.svelte';
  import { Proofs } from './proofs.svelte';
  import { Unprintable } from './unprintable';
  import SaveBar from './SaveBar.svelte';
  import { Saving } from './saving.svelte';
  import SubjectChooser from './SubjectChooser.svelte';
  import type { NewPack, Subject } from './subjects.svelte';

  let { given, fresh, packs }: { given: Subject | null; fresh: NewPack; packs: Pack[] } = $props();

  const FORMATS = ['pdf', 'png', 'svg'] as const;

  const proofs = new Proofs<Page[][]>();
  const pictureProofs = new Proofs<DrawnPicture>();
  const saving = new Saving();
  let subject = $derived<Subject>(given ?? fresh);
  let format = $state<'pdf' | PictureFormat>('pdf');
  const wanted = $state<PictureChoices>({ position: 1, solved: false, tinted: false });
  let enlarged = $state<number | null>(null);

  const { order } = $derived(subject);
  /** Another puzzle of a pack may be one whose solution has not been asked for. */
  const picture = $derived.by(() => {
    const position = Math.min(wanted.position, order.count);
    return { ...wanted, position, solved: wanted.solved && !subject.secretAt(position) };
  });
  const shown = $derived(format === 'pdf' ? proofs : pictureProofs);
  const pages: Page[] = $derived([shown.drawn ?? []].flat(2));
  const stale = $derived(shown.outcome !== 'drawn');
  const isBadTitle = $derived(proofs.outcome instanceof Unprintable && proofs.outcome.isAboutTitle);

  $effect(keepChoices);
  $effect.pre(() => fresh.followMix());
  $effect(() =>
    format === 'pdf'
      ? proofs.draw(order, pagesOf(order))
      : pictureProofs.draw(order, pictureOf(order, format, picture)),
  );
  $effect(() => () => saving.task?.cancel());
</script>

<Screen title={t('menu-print')} fill>
  {#snippet actions()}
    <IconButton
      icon={ZoomIn}
      label={t('print-enlarge')}
      disabled={stale}
      onclick={() => (enlarged = 0)}
    />
  {/snippet}
  <div class="desk">
    <Preview {pages} {stale} onOpen={(index) => (enlarged = index)} />
    <div class="scroll" inert={saving.task !== null}>
      <div class="options">
        <SubjectChooser
          {given}
          {fresh}
          {packs}
          {subject}
          onChange={(chosen) => (subject = chosen)}
        />
        <Choice
          label={t('print-format')}
          options={FORMATS.map((value) => ({ value, label: value.toUpperCase() }))}
          value={format}
          onChange={(chosen) => (format = chosen)}
        />
        {#if format === 'pdf'}
          <TextField
            label={t('print-title')}
            placeholder={t('pdf-title')}
            aria-invalid={isBadTitle}
            aria-describedby={isBadTitle ? 'print-status' : undefined}
            bind:value={subject.look.title}
          />
        {:else}<PictureChooser
            {subject}
            chosen={picture}
            onChange={(changes) => Object.assign(wanted, changes)}
          />{/if}
        {#if subject === fresh}
          <MixChooser />
          <Button icon={Shuffle} onclick={() => fresh.makeOthers()}>
            {t('print-others')}
          </Button>
        {/if}
        {#if format === 'pdf'}<PageChooser {subject} />{/if}
      </div>
    </div>
    <footer>
      {#if format === 'pdf'}<SaveBar {order} {proofs} {saving} />{:else}<PictureBar
          proofs={pictureProofs}
          {format}
        />{/if}
    </footer>
  </div>
</Screen>
{#if enlarged !== null}
  <PagesSheet {pages} first={enlarged} onClose={() => (enlarged = null)} />
{/if}

<style>
  .desk {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 30%) minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  footer {
    padding: 0 max(var(--space-4), 50% - 264px) var(--space-4);
    border-top: 1px solid var(--line);
  }

  .scroll {
    overflow-y: auto;
  }

  [inert] {
    opacity: 0.4;
  }

  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 560px;
    margin: 0 auto;
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  /* The buttons go under the pages, which leaves the options the whole height. */
  @media (orientation: landscape) and (min-width: 560px) {
    .desk {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(300px, 1fr);
    }

    .scroll {
      grid-area: 1 / 2 / 3;
      border-left: 1px solid var(--line);
    }

    footer {
      padding: 0 var(--space-2) var(--space-2);
    }
  }
</style>
