<script lang="ts">
  import { playNew } from '../app/games';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import Choice from '../components/Choice.svelte';
  import RecipeChooser from '../components/RecipeChooser.svelte';
  import ShapeChooser from '../components/ShapeChooser.svelte';
  import Sheet from '../components/Sheet.svelte';
  import Stars from '../components/Stars.svelte';
  import { t } from '../i18n/i18n.svelte';

  let { onClose }: { onClose: () => void } = $props();
</script>

<Sheet title={t('new-puzzle')} {onClose}>
  <RecipeChooser
    shape={session.settings.shape}
    recipe={session.settings.recipe}
    onChange={(recipe) => session.configure({ recipe })}
  >
    {#snippet outline()}
      <ShapeChooser
        shape={session.settings.shape}
        onChange={(shape) => session.configure({ shape })}
      />
    {/snippet}
    <Choice
      label={t('stars-wanted')}
      options={[null, 1, 2, 3].map((stars) => ({
        value: stars,
        label: stars ? t('stars-name', { stars }) : t('stars-any'),
      }))}
      value={session.settings.stars}
      onChange={(stars) => session.configure({ stars })}
    >
      {#snippet symbol(stars)}
        {#if stars}<Stars {stars} />{/if}
      {/snippet}
    </Choice>
  </RecipeChooser>
  {#snippet footer()}
    <Button kind="primary" onclick={playNew}>{t('start')}</Button>
  {/snippet}
</Sheet>
