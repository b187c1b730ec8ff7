<!-- @component A game in progress, which a tap resumes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resume } from '../app/games';
  import type { GameSummary } from '../generated/api';
  import { describeKind, formatTime, nameDaily } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import PuzzleCard from '../components/PuzzleCard.svelte';

  interface Props {
    game: GameSummary;
    title?: string;
    children?: Snippet;
  }

  let { game, title, children }: Props = $props();

  const [first, ...details] = $derived(
    [
      title,
      game.daily && nameDaily(game.daily),
      describeKind({ ...game, ...game.puzzle }),
      game.again && t('playing-again'),
      t('progress', { percent: game.percentFilled, time: formatTime(game.elapsedMs) }),
    ].filter(Boolean),
  );
</script>

<PuzzleCard board={game} onclick={() => resume(game.id)}>
  <b class={{ title }}>{first}</b>
  {#each details as detail (detail)}<span class="muted figures">{detail}</span>{/each}
  {@render children?.()}
</PuzzleCard>

<style>
  .title {
    font-size: var(--text-large);
  }
</style>
