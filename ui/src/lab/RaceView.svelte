<!-- @component The solvers are timed first. The race is then replayed on a logarithmic clock. -->
<script lang="ts">
  import type { PuzzleDraft } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import Bench from './Bench.svelte';
  import { stepsText } from './film';
  import { Latest } from './latest.svelte';
  import type { Playback } from './playback.svelte';
  import { ENTRANTS, formatDuration, race } from './race';

  let { puzzle, playback }: { puzzle: PuzzleDraft; playback: Playback } = $props();

  const FRAMES = 150;
  const FRAME_MS = 33;

  /** The entrant that is being timed. */
  let turn = $state(0);
  const results = new Latest((signal) => {
    turn = 0;
    return race(puzzle, signal, (entrant) => (turn = entrant));
  });
  const times = $derived(results.value?.map(({ ms }) => ms) ?? []);
  const [start, end] = $derived([Math.min(...times) / 4, Math.max(...times)]);
  const share = $derived(playback.position / FRAMES);

  const lanes = $derived(
    ENTRANTS.map((solver, index) => {
      const result = results.value?.[index];
      const length = result ? Math.log(result.ms / start) / Math.log(end / start) : 0;
      return { solver, length: Math.min(length, share), result: length <= share ? result : null };
    }),
  );
  /** Giving up early wins nothing. */
  const ranking = $derived(
    lanes
      .flatMap(({ solver, result }) =>
        result && result.status !== 'gave_up' ? [{ solver, ms: result.ms }] : [],
      )
      .sort((a, b) => a.ms - b.ms)
      .map(({ solver }) => solver),
  );

  const caption = $derived.by(() => {
    if (!results.value) {
      const title = t('lab-timing', { position: turn + 1, count: ENTRANTS.length });
      return { title, text: t(`lab-name-${ENTRANTS[turn]}`) };
    }
    const winner = playback.ended && ranking[0];
    const title = winner
      ? t('lab-winner', { solver: t(`lab-name-${winner}`) })
      : formatDuration(start * (end / start) ** share);
    return { title, text: t('lab-race-scale') };
  });

  function progressOf(entrant: number): string {
    if (results.value || entrant > turn) return '';
    return t(entrant < turn ? 'lab-timed' : 'lab-working');
  }

  $effect(() => {
    if (results.value) return playback.load(FRAMES, () => FRAME_MS);
  });
</script>

<Bench {caption} playing={playback.playing}>
  {#snippet stage()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul class="figures" tabindex="0" aria-label={t('lab-race')}>
      {#each lanes as { solver, length, result }, index (solver)}
        {const place = $derived(ranking.indexOf(solver) + 1)}
        <li class={{ first: place === 1, out: result?.status === 'gave_up' }}>
          <span class="place">{place || (result ? '–' : '')}</span>
          <b>{t(`lab-name-${solver}`)}</b>
          <b class="time">{result ? formatDuration(result.ms) : ''}</b>
          <span class="track"><span style:width="{length * 100}%"></span></span>
          <span class="muted">{result ? stepsText(solver, result) : ''}</span>
          <span class="muted status">{result ? t(`lab-${result.status}`) : progressOf(index)}</span>
        </li>
      {/each}
    </ul>
  {/snippet}
</Bench>

<style>
  ul {
    position: absolute;
    inset: 0 0 var(--space-1);
    display: grid;
    align-content: space-evenly;
    /* Only enlarged text needs a gap: the list then scrolls, and has no space to share out. */
    row-gap: calc(1rem - 16px);
    max-width: 560px;
    margin: 0 auto;
    padding: 0 var(--space-4) 0 var(--space-3);
    overflow-y: auto;
    outline-offset: -3px;
  }

  li {
    display: grid;
    grid-template:
      'place name time' auto
      'place track track' auto
      'place steps status' minmax(0.9375rem, auto) / 28px minmax(0, 1fr) auto;
    gap: clamp(1px, 1.2vh - 5px, 6px) var(--space-2);
    font-size: clamp(0.875rem, 2.1vh, 1.0625rem);
    line-height: 1.15;
  }

  .place {
    grid-area: place;
    align-self: center;
    height: 28px;
    border-radius: 50%;
    background: var(--sunken);
    font-size: 14px;
    font-weight: 700;
    line-height: 28px;
    text-align: center;
  }

  .first .place {
    background: var(--accent);
    color: var(--on-accent);
  }

  .time,
  .status {
    text-align: end;
  }

  .track {
    grid-area: track;
    height: clamp(6px, 1.2vh, 10px);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .track span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }

  .out .track span {
    background: repeating-linear-gradient(135deg, var(--muted) 0 2px, transparent 2px 5px);
  }
</style>
