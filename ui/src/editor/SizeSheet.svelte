<!-- @component Outline, width and height. Sliders apply on Done, so that one passing by drops no cell. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { outlineOf } from '../app/offer';
  import { HOLE, isHole, range } from '../board/geometry';
  import Button from '../components/Button.svelte';
  import Counter from '../components/Counter.svelte';
  import ShapeChooser from '../components/ShapeChooser.svelte';
  import Sheet from '../components/Sheet.svelte';
  import { MAX_SIDE, type Edit, type Puzzle, type BoardShape } from '../generated/api';
  import { formatSize } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';

  interface Size {
    width: number;
    height: number;
  }

  interface Props {
    puzzle: Puzzle;
    onChoose: (edit: Edit) => void;
    onClose: () => void;
  }

  let { puzzle, onChoose, onClose }: Props = $props();

  /** The sizes of newspapers and puzzle books. */
  const PRINTED: readonly Size[] = [
    { width: 4, height: 5 },
    { width: 5, height: 9 },
    { width: 6, height: 6 },
    { width: 8, height: 8 },
    { width: 9, height: 5 },
    { width: 9, height: 7 },
    { width: 9, height: 11 },
    { width: 10, height: 10 },
    { width: 12, height: 10 },
    { width: 15, height: 10 },
  ];

  let { width, height } = $state(untrack(() => puzzle));

  /** A shape comes at the size that suits it and is nearest to the sliders'. */
  function chooseShape(shape: BoardShape | null): void {
    const board = shape
      ? outlineOf(shape, Math.max(width, height))
      : { width, height, regions: [] };
    const holes = range(board.regions.length).filter((cell) => isHole(board, cell));
    onChoose({ type: 'outline', width: board.width, height: board.height, holes });
  }
</script>

<Sheet title={t('size')} {onClose}>
  <div role="group" aria-label={t('editor-printed-sizes')}>
    {#each PRINTED as preset (preset)}
      <Button
        compact
        aria-pressed={preset.width === width && preset.height === height}
        onclick={() => onChoose({ type: 'resize', ...preset })}
      >
        {formatSize(preset)}
      </Button>
    {/each}
  </div>
  <Counter label={t('editor-columns')} max={MAX_SIDE} bind:value={width} />
  <Counter label={t('editor-rows')} max={MAX_SIDE} bind:value={height} />
  <p class="muted">{t('editor-size-detail')}</p>
  <ShapeChooser shape={puzzle.regions.includes(HOLE) ? undefined : null} onChange={chooseShape} />
  {#snippet footer()}
    <Button kind="primary" onclick={() => onChoose({ type: 'resize', width, height })}>
      {t('editor-done')}
    </Button>
  {/snippet}
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
  }

  div > :global(button.compact) {
    padding: 0;
  }
</style>
