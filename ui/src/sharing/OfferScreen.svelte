<!-- @component A friend's position that waits for a yes: one that would spoil a puzzle, or an answer. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { play } from '../app/games';
  import { navigation } from '../app/navigation.svelte';
  import Picture from '../board/Picture.svelte';
  import { cellName } from '../board/geometry';
  import Button from '../components/Button.svelte';
  import Screen from '../components/Screen.svelte';
  import type { Arrival, Proper, Request } from '../generated/api';
  import { allOf } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import PositionFigure from './PositionFigure.svelte';

  interface Props {
    proper: Proper;
    code: string;
    arrival: Arrival & { type: 'spoiler' | 'answer' };
  }

  let { proper, code, arrival }: Props = $props();

  /** Back must not return to a question that has been answered. */
  function choose(request: Request): void {
    navigation.leave();
    void play(request);
  }

  function playOwn(): void {
    choose({ type: 'open_brought', proper, code: null });
  }
</script>

<Screen title={t(arrival.type === 'answer' ? 'answer-title' : 'visit-title')}>
  {#if arrival.type === 'answer'}
    {const { own, theirs, changes } = $derived(arrival)}
    <p>
      {t('answer-changes', { count: changes.length })}
      <span class="visually-hidden">{allOf(changes.map((cell) => cellName(own, cell)))}</span>
    </p>
    <div class="boards">
      <PositionFigure caption={t('answer-theirs')} position={theirs} marked={changes} />
      <PositionFigure caption={t('answer-own')} position={own} marked={changes} />
    </div>
  {:else}
    <div class="veiled"><Picture puzzle={proper.puzzle} veiled /></div>
    <p>{t('spoiler-warning')}</p>
  {/if}
  {#snippet footer()}
    <div class="stack">
      {#if arrival.type === 'spoiler'}
        <Button kind="primary" icon={Eye} onclick={() => choose({ type: 'visit', proper, code })}>
          {t('spoiler-show')}
        </Button>
        <Button onclick={playOwn}>{t('spoiler-own')}</Button>
      {:else}
        {const position = $derived(arrival.theirs)}
        <div class="tiles">
          <Button onclick={playOwn}>{t('answer-keep')}</Button>
          {#if arrival.changes.length > 0}
            <Button
              kind="primary"
              onclick={() => choose({ type: 'take_answer', proper, position })}
            >
              {t('answer-take')}
            </Button>
          {/if}
        </div>
      {/if}
    </div>
  {/snippet}
</Screen>

<style>
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr));
    gap: var(--space-3);
  }

  .veiled {
    width: min(60%, 32vh);
    margin: var(--space-3) auto;
  }
</style>
