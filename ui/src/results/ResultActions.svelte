<!-- @component What can be done with a result: review it, share it, challenge a friend. -->
<script lang="ts">
  import ChartNoAxesColumn from '@lucide/svelte/icons/chart-no-axes-column';
  import Reply from '@lucide/svelte/icons/reply';
  import Share2 from '@lucide/svelte/icons/share-2';
  import Swords from '@lucide/svelte/icons/swords';
  import { device } from '../app/device.svelte';
  import { navigation } from '../app/navigation.svelte';
  import Tile from '../components/Tile.svelte';
  import type { Duel, FinishView, SolvedBoard, SolveView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import ShareSheet from '../play/ShareSheet.svelte';
  import { challengeMessage, resultMessage } from './words';

  interface Props {
    result: SolveView;
    board: SolvedBoard;
    /** The challenge that can be answered. */
    duel?: Duel;
    /** The game to review, if it is not the result's own. */
    finish?: FinishView;
  }

  let { result, board, duel, finish }: Props = $props();

  const { platform } = device;
  const open = navigation.keep('result-sheet', () => {
    const kept = $state({ sheet: null as 'share' | 'challenge' | null, copied: false });
    return kept;
  });
  const messages = $derived({
    share: resultMessage(result, board, platform.linkTo(board.code)),
    challenge: challengeMessage(
      result.solve,
      board.number,
      platform.linkTo(board.challengeCode),
      duel,
    ),
  });

  const challengeLabel = $derived(t(duel ? 'duel-send' : 'challenge'));

  /** If the clipboard refuses, the sheet still shows the text. */
  async function share(sheet: 'share' | 'challenge'): Promise<void> {
    Object.assign(open, { sheet, copied: false });
    open.copied = await platform.copyText(messages[sheet]).then(
      () => true,
      () => false,
    );
  }

  function review(): void {
    navigation.go({ name: 'review', id: result.solve.id, again: finish?.solvedBefore });
  }

  function onClose(): void {
    open.sheet = null;
  }
</script>

<div>
  <Tile icon={ChartNoAxesColumn} label={t('review')} onclick={review} />
  <Tile icon={Share2} label={t('share-result')} onclick={() => share('share')} />
  <Tile icon={duel ? Reply : Swords} label={challengeLabel} onclick={() => share('challenge')} />
</div>

{#if open.sheet === 'share'}
  {#await import('./ShareResultSheet.svelte') then { default: ShareResultSheet }}
    <ShareResultSheet
      {result}
      {board}
      text={messages.share}
      onCopy={() => share('share')}
      copied={open.copied}
      {onClose}
    />
  {/await}
{:else if open.sheet === 'challenge'}
  <ShareSheet
    title={challengeLabel}
    shared={{ code: board.challengeCode, text: messages.challenge }}
    copied={open.copied}
    {onClose}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  div > :global(button) {
    flex: 1;
    border-color: var(--line);
    background-color: var(--surface);
  }
</style>
