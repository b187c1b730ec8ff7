<!-- @component Size, level and region mode of the puzzles to make. Children follow the level. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isOnOffer, LEVELS, nearestOnOffer } from '../app/offer';
  import { SIZES, type Recipe } from '../generated/api';
  import { formatSize, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import Choice from './Choice.svelte';
  import Switch from './Switch.svelte';

  interface Props {
    recipe: Recipe;
    onChange: (recipe: Recipe) => void;
    children?: Snippet;
  }

  let { recipe, onChange, children }: Props = $props();

  const sizes = SIZES.map(({ width, height }) => ({ width, height }));
  const offered = $derived(nearestOnOffer(recipe));
</script>

<Choice
  label={t('size')}
  options={sizes.map((size) => ({
    value: size,
    label: formatSize(size),
    disabled: !isOnOffer({ ...recipe, ...size }),
  }))}
  value={sizes.find((size) => formatSize(size) === formatSize(offered))}
  minWidth="max(4rem, 22%)"
  onChange={(size) => onChange({ ...recipe, ...size })}
/>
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
{@render children?.()}
<Switch
  label={t('bigger-regions')}
  detail={t('bigger-regions-detail')}
  checked={recipe.bigger}
  onChange={(bigger) => onChange({ ...recipe, bigger })}
/>

<style>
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
