<!-- @component Times taps on a board, from the lifted finger through the engine to the drawn number. -->
<script lang="ts">
  import { session } from '../../app/session.svelte';
  import Board from '../../board/Board.svelte';
  import { inMs, median, passed, type Finding } from './checks';
  import { SAMPLE, SOLUTION } from './sample';

  const TAPS = 5;

  let { onFinding }: { onFinding: (finding: Finding) => void } = $props();

  let numbers = $state.raw(SAMPLE.givens);
  let liftedAt = 0;
  const times: number[] = [];

  const lift = ({ timeStamp }: Event): void => void (liftedAt = timeStamp);

  async function onTap(cell: number): Promise<void> {
    if (numbers[cell]) return;
    const start = liftedAt;
    // Its reply is like a move's, but it changes no game.
    await session.send({ type: 'beat' });
    numbers = numbers.with(cell, SOLUTION[cell] ?? 0);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    if (times.push(performance.now() - start) === TAPS) onFinding(passed(inMs(median(times))));
  }
</script>

<svelte:window onpointerupcapture={lift} onkeydowncapture={lift} />

<div class="room"><div><Board puzzle={SAMPLE} {numbers} {onTap} /></div></div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 144px;
  }

  .room > div {
    position: absolute;
    inset: 0;
  }
</style>
