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
  import { resultMessage } from './words';

  interface Props {
    result: SolveView;
    board: SolvedBoard;
    /** The challenge that can be answered. */
    duel?: Duel;
    /** The game to review, if it is not the result's own. */
    finish?: FinishView;
  }

  let { result, board, duel, finish }: Props = $props();

  const open = navigation.keep('result-sheet', () => {
    const kept = $state({ sheet: null as 'share' | 'challenge' | null, copied: false });
    return kept;
  });
  const text = $derived(resultMessage(result, board, device.platform.linkTo(board.code)));
  const challengeLabel = $derived(t(duel ? 'duel-send' : 'challenge'));

  /** If the clipboard refuses, the sheet still shows the text. */
  async function share(): Promise<void> {
    Object.assign(open, { sheet: 'share', copied: false });
    open.copied = await device.copy(text);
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
  <Tile icon={Share2} label={t('share-result')} onclick={share} />
  <Tile
    icon={duel ? Reply : Swords}
    label={challengeLabel}
    onclick={() => (open.sheet = 'challenge')}
  />
</div>

{#if open.sheet === 'share'}
  {#await import('./ShareResultSheet.svelte') then { default: ShareResultSheet }}
    <ShareResultSheet {result} {board} {text} onCopy={share} copied={open.copied} {onClose} />
  {/await}
{:else if open.sheet === 'challenge'}
  {#await import('../friends/ChallengeSheet.svelte') then { default: ChallengeSheet }}
    <ChallengeSheet
      title={challengeLabel}
      solve={result.solve}
      number={board.number}
      {duel}
      {onClose}
    />
  {/await}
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
