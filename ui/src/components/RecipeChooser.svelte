<!-- @component Level, size and region mode of the puzzles to make. Children follow the size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isOnOffer, LEVELS, nearestOnOffer, sizesOf } from '../app/offer';
  import { MADE_SIDES, type Recipe, type BoardShape } from '../generated/api';
  import { formatSize, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import Choice from './Choice.svelte';
  import Counter from './Counter.svelte';
  import Switch from './Switch.svelte';

  interface Props {
    recipe: Recipe;
    /** The outline that the sizes must suit. */
    shape?: BoardShape | null;
    onChange: (recipe: Recipe) => void;
    /** Stands before the sizes, which depend on it. */
    outline?: Snippet;
    children?: Snippet;
  }

  let { recipe, shape, onChange, outline, children }: Props = $props();

  const sizes = $derived(sizesOf(shape));
  const offered = $derived(nearestOnOffer({ ...recipe, shape }));
  const usual = $derived(sizes.find((size) => formatSize(size) === formatSize(offered)));
  /** The sliders stay while they pass a usual size. */
  let slides = $state(false);
  const isOther = $derived(!shape && (slides || !usual));

  function slide(side: 'width' | 'height', cells: number): void {
    slides = true;
    onChange({ ...recipe, [side]: cells });
  }
</script>

<div class="level">
  <Choice
    label={t('level')}
    options={LEVELS.map((level) => ({ value: level, label: levelName(level) }))}
    value={recipe.level}
    minWidth="max(5rem, 28%)"
    onChange={(level) => onChange({ ...recipe, level })}
  />
  <p class="muted">{t(`needs-${recipe.level}`)}</p>
</div>
{@render outline?.()}
<div class={{ rectangle: !shape }}>
  <Choice
    label={t('size')}
    aside={isOther ? formatSize(offered) : undefined}
    options={[
      ...sizes.map((size) => ({
        value: size,
        label: formatSize(size),
        disabled: !isOnOffer({ ...recipe, ...size, shape }),
      })),
      ...(shape ? [] : [{ value: undefined, label: t('size-other') }]),
    ]}
    value={isOther ? undefined : usual}
    minWidth="max(3rem, 17%)"
    onChange={(size) => {
      slides = !size;
      if (size) onChange({ ...recipe, ...size });
    }}
  />
</div>
{#if isOther}
  <Counter
    label={t('editor-columns')}
    {...MADE_SIDES}
    bind:value={() => recipe.width, (cells) => slide('width', cells)}
  />
  <Counter
    label={t('editor-rows')}
    {...MADE_SIDES}
    bind:value={() => recipe.height, (cells) => slide('height', cells)}
  />
  {#if !isOnOffer(recipe)}
    <p class="muted" role="status">{t('size-too-small', { size: formatSize(offered) })}</p>
  {/if}
{/if}
{@render children?.()}
<Switch
  label={t('bigger-regions')}
  detail={t('bigger-regions-detail')}
  checked={recipe.bigger}
  onChange={(bigger) => onChange({ ...recipe, bigger })}
/>

<style>
  .rectangle :global(label:last-child) {
    grid-column-end: span 3;
  }

  /* Five levels stand three and two. */
  .level :global(fieldset > div) {
    display: flex;
    flex-wrap: wrap;
  }

  .level :global(label) {
    flex: 1 1 var(--min);
  }

  .level p {
    margin-top: var(--space-2);
  }
</style>
