<!-- @component Asks what the player wrote in one cell, with that part of the photo beside the pad. -->
<script lang="ts">
  import { cellName, placeOf, regionAround } from '../board/geometry';
  import Button from '../components/Button.svelte';
  import NumberPad from '../components/NumberPad.svelte';
  import type { ScannedPuzzle } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import type { Photo } from './photo';
  import type { Scanning } from './scanning.svelte';
  import Stage from './Stage.svelte';
  import { straightened } from './straighten';

  interface Props {
    scanning: Scanning;
    photo: Photo;
    found: ScannedPuzzle;
    cell: number;
  }

  let { scanning, photo, found, cell }: Props = $props();

  /** In cells. Handwriting strays over the lines. */
  const MARGIN = 0.35;
  const CELL_PIXELS = 140;

  const { width, height, regions } = $derived(found.puzzle);
  const href = $derived(straightened(photo, found, CELL_PIXELS * Math.max(width, height)));
  const { x, y } = $derived(placeOf(found.puzzle, cell));
  const name = $derived(cellName(found.puzzle, cell));
  const sizes = $derived(regions.map((_, at) => regionAround(found.puzzle, at).length));
  const largest = $derived(Math.max(...sizes));
</script>

<Stage>
  {#snippet picture()}
    <svg
      viewBox="{x - MARGIN} {y - MARGIN} {1 + 2 * MARGIN} {1 + 2 * MARGIN}"
      role="img"
      aria-label={t('scan-crop', { cell: name })}
    >
      <image {href} {width} {height} preserveAspectRatio="none" />
      <path d="M{x - 1} {y - 1}h3v3h-3zm1 1h1v1h-1z" />
      <rect {x} {y} width="1" height="1" />
    </svg>
  {/snippet}
  <div role="status">
    <h2>{t('scan-question', { cell: name })}</h2>
    <p class="muted">
      {t('scan-question-count', {
        place: scanning.answers.length + 1,
        count: found.unclear.length,
      })}
    </p>
  </div>
  <div class="keys">
    <NumberPad
      once
      size={largest}
      fitting={found.ready ? sizes[cell] : largest}
      onPress={(digit) => scanning.answer(digit)}
    />
  </div>
  <Button onclick={() => scanning.answer(0)}>{t('scan-no-number')}</Button>
</Stage>

<style>
  svg {
    width: min(100cqmin, 320px);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  path {
    fill: rgb(0 0 0 / 25%);
    fill-rule: evenodd;
  }

  rect {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3px;
    vector-effect: non-scaling-stroke;
  }

  h2 {
    font-size: var(--text-large);
  }

  .keys {
    display: grid;
    min-height: 60px;
  }
</style>
