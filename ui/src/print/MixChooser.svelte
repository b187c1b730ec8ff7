<!-- @component How many new puzzles to print, and of which levels and sizes. -->
<script lang="ts">
  import { LEVELS } from '../app/offer';
  import Counter from '../components/Counter.svelte';
  import Field from '../components/Field.svelte';
  import Switch from '../components/Switch.svelte';
  import { type Level, SIZES } from '../generated/api';
  import { formatSize, levelName } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import Chip from './Chip.svelte';
  import { choices, EASY_TO_EXPERT, LARGEST_PACK } from './choices.svelte';

  const { mix } = choices;
  const isEasyToExpert = $derived(
    LEVELS.every((level) => mix.levels.includes(level) === EASY_TO_EXPERT.includes(level)),
  );
  const sizes = $derived(
    SIZES.filter(({ width, height }) => mix.sizes.some(([w, h]) => w === width && h === height)),
  );

  /** The last one that is chosen stays. */
  function toggled<T>(chosen: T[], item: T): T[] {
    if (!chosen.includes(item)) return [...chosen, item];
    return chosen.length > 1 ? chosen.filter((other) => other !== item) : chosen;
  }

  function pressLevel(level: Level): void {
    mix.levels = isEasyToExpert ? [level] : toggled(mix.levels, level);
  }

  function pressSize(size: (typeof SIZES)[number]): void {
    mix.sizes = toggled(sizes, size).map(({ width, height }) => [width, height]);
  }
</script>

<Counter label={t('print-count')} max={LARGEST_PACK} bind:value={mix.count} />
<Field label={t('print-levels')} aside={t('print-several')}>
  <div class="levels">
    <Chip
      label={t('print-easy-to-expert')}
      checked={isEasyToExpert}
      onPress={() => (mix.levels = EASY_TO_EXPERT)}
    />
    {#each LEVELS as level (level)}
      <Chip
        label={levelName(level)}
        checked={!isEasyToExpert && mix.levels.includes(level)}
        onPress={() => pressLevel(level)}
      />
    {/each}
  </div>
</Field>
<Field label={t('print-sizes')} aside={t('print-several')}>
  <div class="sizes">
    {#each SIZES as size (size)}
      <Chip
        label={formatSize(size)}
        checked={sizes.includes(size)}
        onPress={() => pressSize(size)}
      />
    {/each}
  </div>
</Field>
<Switch
  label={t('bigger-regions')}
  detail={t('bigger-regions-detail')}
  checked={mix.bigger}
  onChange={(bigger) => (mix.bigger = bigger)}
/>

<style>
  .levels {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .levels > :global(*) {
    flex: 1 1 max(5.5rem, 30%);
  }

  .levels > :global(:first-child) {
    flex-basis: 100%;
  }

  .sizes {
    display: grid;
    gap: 6px;
    grid-template-columns: repeat(auto-fit, minmax(min(max(4rem, 22%), 100%), 1fr));
  }
</style>
