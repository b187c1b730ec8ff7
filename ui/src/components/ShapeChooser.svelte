<!-- @component The gallery of outlines. Null is the plain rectangle. -->
<script lang="ts">
  import { outlineOf } from '../app/offer';
  import { paperPath } from '../board/geometry';
  import { OUTLINES, type BoardShape } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import Choice from './Choice.svelte';

  interface Props {
    /** Undefined for an outline that is none of these. */
    shape: BoardShape | null | undefined;
    onChange: (shape: BoardShape | null) => void;
  }

  let { shape, onChange }: Props = $props();

  /** Fine enough to be recognised, and coarse enough to look like cells. */
  const SIDE = 9;
  const SHAPES = [null, ...OUTLINES.map(({ shape }) => shape)];
</script>

<Choice
  label={t('shape')}
  aside={shape === undefined ? undefined : t(`shape-${shape ?? 'rectangle'}`)}
  options={SHAPES.map((value) => ({ value, label: t(`shape-${value ?? 'rectangle'}`) }))}
  value={shape}
  minWidth="max(44px, 17%)"
  wordless
  onChange={(chosen) => onChange(chosen ?? null)}
>
  {#snippet symbol(value)}
    {const outline = $derived(
      value ? outlineOf(value, SIDE) : { width: 1, height: 1, regions: [0] },
    )}
    <svg viewBox="0 0 {outline.width} {outline.height}" class={{ chosen: value === shape }}>
      <path d={paperPath(outline)} />
    </svg>
  {/snippet}
</Choice>

<style>
  svg {
    display: block;
    width: 27px;
    height: 27px;
    margin: auto;
    fill: var(--muted);
    shape-rendering: crispEdges;
  }

  .chosen {
    fill: var(--accent);
  }
</style>
