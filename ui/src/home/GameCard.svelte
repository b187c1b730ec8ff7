<!-- @component A game in progress, which a tap resumes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resume } from '../app/games';
  import Picture from '../board/Picture.svelte';
  import RowCard from '../components/RowCard.svelte';
  import type { GameSummary } from '../generated/api';
  import { describeKind, nameDaily } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import { describeProgress } from './progress';

  interface Props {
    game: GameSummary;
    /** Stands above the game's own name. */
    title?: string;
    /** Why this game should come first. */
    urgency?: string;
    action?: Snippet;
  }

  let { game, title, urgency, action }: Props = $props();

  const [first = '', ...details] = $derived(
    [
      title,
      game.daily ? nameDaily(game.daily, game.puzzle) : describeKind({ ...game, ...game.puzzle }),
      game.again && t('playing-again'),
      urgency ?? describeProgress(game),
    ].filter((line) => typeof line === 'string'),
  );
</script>

<RowCard
  title={first}
  {details}
  tint={urgency ? 5 : undefined}
  {action}
  onclick={() => resume(game.id)}
>
  {#snippet picture()}
    <Picture veiled puzzle={game.puzzle} numbers={game.numbers} tints={game.tints} />
  {/snippet}
</RowCard>
