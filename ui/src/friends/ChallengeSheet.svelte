<!-- @component A challenge, or with a `duel` the reply to one. -->
<script lang="ts">
  import { randomSeed } from '../app/jobs';
  import type { Duel, SolveSummary } from '../generated/api';
  import { challengeMessage } from '../results/words';
  import LinkSheet from '../sharing/LinkSheet.svelte';
  import OwnName from './OwnName.svelte';

  interface Props {
    title: string;
    solve: SolveSummary;
    number: string;
    duel?: Duel;
    onClose: () => void;
  }

  let { title, solve, number, duel, onClose }: Props = $props();
</script>

<LinkSheet
  {title}
  wish={{ type: 'challenge', id: solve.id, isReply: duel !== undefined, random: randomSeed() }}
  wording={(link) => challengeMessage(solve, number, link, duel)}
  {onClose}
>
  <OwnName />
</LinkSheet>
