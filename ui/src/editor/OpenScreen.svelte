<!-- @component One place to paste, type or choose a puzzle in any format. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FileText from '@lucide/svelte/icons/file-text';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Screen from '../components/Screen.svelte';
  import { t } from '../i18n/i18n.svelte';
  import ChoiceSheet from './ChoiceSheet.svelte';
  import { opening } from './opening.svelte';

  const EXAMPLE = '1 . 3\n3 . 1\n1 . 5\n\nA A A\nB B C\nB B B';

  const id = $props.id();

  $effect(() => () => opening.stop());

  /** Android has a name of its own for a CSV, and takes an unknown ending for an octet stream. */
  const PUZZLE_FILES =
    'text/*,image/*,application/json,application/octet-stream,.txt,.csv,.tsv,.json,.jsonl';
</script>

<Screen title={t('menu-open')}>
  <div class="sources">
    <Button icon={ClipboardPaste} onclick={() => opening.paste()}>
      {t('open-paste')}
    </Button>
    <FileButton icon={FileText} accept={PUZZLE_FILES} onFile={(file) => opening.load(file)}>
      {t('open-file')}
    </FileButton>
  </div>
  <div class="field">
    <label>
      {t('open-text')}
      <textarea
        rows="7"
        wrap="off"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        aria-invalid={opening.problem !== null}
        aria-describedby={id}
        bind:value={opening.text}></textarea>
    </label>
    <div {id} role="alert">
      {#key opening.problem}
        {#if opening.problem}
          <p {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>
            {opening.problem.text}
          </p>
        {/if}
      {/key}
    </div>
  </div>
  <p class="muted">{t('open-formats')}</p>
  <div class="example">
    <p class="muted">{t('open-typing')}</p>
    <pre class="card">{EXAMPLE}</pre>
  </div>
  <Button kind="quiet" icon={PencilRuler} onclick={() => navigation.go({ name: 'editor' })}>
    {t('open-draw')}
  </Button>
  {#snippet footer()}
    <Button kind="primary" onclick={() => opening.open()}>
      {t(opening.reading ? 'open-reading' : 'open-submit')}
    </Button>
  {/snippet}
</Screen>

{#if opening.listing}
  <ChoiceSheet
    listing={opening.listing}
    onChoose={(listed) => opening.choose(listed)}
    onClose={() => opening.stop()}
  />
{/if}

<style>
  .sources {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .sources > :global(button) {
    flex: 1 1 auto;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    font-weight: 700;
  }

  textarea,
  pre {
    font-family: ui-monospace, 'DejaVu Sans Mono', monospace;
    font-weight: 400;
  }

  textarea {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--muted);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.15;
    resize: vertical;
  }

  textarea[aria-invalid='true'] {
    border-color: var(--error);
  }

  [role='alert'] p {
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--cell-mistake);
    color: var(--error);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .example {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: start;
  }

  .example p {
    flex: 1 1 10rem;
  }

  pre {
    margin: 0;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-small);
    line-height: 1.1;
  }
</style>
