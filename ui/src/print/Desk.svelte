<!-- @component The choices for a PDF, with its pages in view. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Screen from '../components/Screen.svelte';
  import type { Pack } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { keepChoices } from './choices.svelte';
  import MixChooser from './MixChooser.svelte';
  import PageChooser from './PageChooser.svelte';
  import PagesSheet from './PagesSheet.svelte';
  import Preview from './Preview.svelte';
  import { Proofs } from './proofs.svelte';
  import { Unprintable } from './unprintable';
  import SaveBar from './SaveBar.svelte';
  import { Saving } from './saving.svelte';
  import SubjectChooser from './SubjectChooser.svelte';
  import type { NewPack, OnePuzzle, Subject } from './subjects.svelte';

  let { one, fresh, packs }: { one: OnePuzzle | null; fresh: NewPack; packs: Pack[] } = $props();

  const proofs = new Proofs();
  const saving = new Saving();
  let subject = $derived<Subject>(one ?? fresh);
  let enlarged = $state<number | null>(null);

  const { order } = $derived(subject);
  const pages = $derived(
    proofs.files.flatMap((file, index) =>
      file.map((address, page) => ({
        address,
        name: t(index === 0 ? 'print-page' : 'print-solutions-page', { page: page + 1 }),
      })),
    ),
  );
  const isBadTitle = $derived(proofs.outcome instanceof Unprintable && proofs.outcome.isAboutTitle);

  $effect(keepChoices);
  $effect.pre(() => fresh.followMix());
  $effect(() => proofs.draw(order));
  $effect(() => () => saving.task?.cancel());
</script>

<Screen title={t('menu-print')} fill>
  {#snippet actions()}
    <IconButton
      icon={ZoomIn}
      label={t('print-enlarge')}
      disabled={proofs.outcome !== 'drawn'}
      onclick={() => (enlarged = 0)}
    />
  {/snippet}
  <div class="desk">
    <Preview {pages} stale={proofs.outcome !== 'drawn'} onOpen={(index) => (enlarged = index)} />
    <div class="scroll" inert={saving.task !== null}>
      <div class="options">
        <SubjectChooser {one} {fresh} {packs} {subject} onChange={(chosen) => (subject = chosen)} />
        <label>
          {t('print-title')}
          <input
            type="text"
            autocomplete="off"
            enterkeyhint="done"
            placeholder={t('pdf-title')}
            aria-invalid={isBadTitle}
            aria-describedby={isBadTitle ? 'print-status' : undefined}
            bind:value={subject.look.title}
            onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          />
        </label>
        {#if subject === fresh}
          <MixChooser />
          <Button icon={Shuffle} onclick={() => fresh.makeOthers()}>
            {t('print-others')}
          </Button>
        {/if}
        <PageChooser {subject} />
      </div>
    </div>
  </div>
  {#snippet footer()}<SaveBar {order} {proofs} {saving} />{/snippet}
</Screen>
{#if enlarged !== null}
  <PagesSheet {pages} first={enlarged} onClose={() => (enlarged = null)} />
{/if}

<style>
  .desk {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 36%) minmax(0, 1fr) / minmax(0, 1fr);
    border-bottom: 1px solid var(--line);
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

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    font-weight: 700;
  }

  input {
    min-height: calc(var(--tap) + 2px);
    padding: 0 var(--space-3);
    border: 1px solid var(--muted);
    border-radius: var(--radius);
    background: var(--surface);
    font-weight: 400;
  }

  input::placeholder {
    color: var(--muted);
  }

  input[aria-invalid='true'] {
    border-color: var(--error);
    outline-color: var(--error);
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .desk {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(320px, 1fr);
    }
  }
</style>
