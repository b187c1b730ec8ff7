<!-- @component Asks for the name under which a puzzle is kept in My puzzles. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { messages } from '../app/messages.svelte';
  import { isSamePuzzle } from '../board/look';
  import Button from '../components/Button.svelte';
  import Sheet from '../components/Sheet.svelte';
  import TextField from '../components/TextField.svelte';
  import { MAX_KEPT_NAME } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { keep, nameOf, shelve, type Keepable } from './shelf';

  let { onClose, ...keepable }: Keepable & { onClose: () => void } = $props();

  let name = $state('');
  let isKept = $state<boolean>();

  onMount(async () => {
    const kept = (await shelve(null)).find(({ puzzle }) => isSamePuzzle(puzzle, keepable.puzzle));
    [name, isKept] = [kept?.name ?? '', kept !== undefined];
  });

  async function save(): Promise<void> {
    await keep(keepable, name);
    if (!isKept) messages.show(t('shelf-kept'));
    onClose();
  }
</script>

{#if isKept !== undefined}
  <Sheet title={t(isKept ? 'shelf-rename' : 'shelf-keep')} {onClose}>
    <TextField
      label={t('shelf-name')}
      detail={isKept ? t('shelf-already') : undefined}
      placeholder={nameOf({ name: '', number: keepable.number })}
      maxlength={MAX_KEPT_NAME}
      bind:value={name}
      onkeydown={(event) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        // The focus returns to a button, which this key must not press.
        event.preventDefault();
        void save();
      }}
    />
    {#snippet footer()}
      <Button kind="primary" onclick={save}>{t('shelf-save')}</Button>
    {/snippet}
  </Sheet>
{/if}
