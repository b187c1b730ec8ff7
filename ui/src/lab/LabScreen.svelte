<script lang="ts">
  import Dna from '@lucide/svelte/icons/dna';
  import Flag from '@lucide/svelte/icons/flag';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Info from '@lucide/svelte/icons/info';
  import Plus from '@lucide/svelte/icons/plus';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import { onMount } from 'svelte';
  import { jobs, randomSeed } from '../app/jobs';
  import { messages } from '../app/messages.svelte';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import { nearestOnOffer } from '../app/offer';
  import RecipeChooser from '../components/RecipeChooser.svelte';
  import Screen from '../components/Screen.svelte';
  import Sheet from '../components/Sheet.svelte';
  import ToolButton from '../components/ToolButton.svelte';
  import type { PuzzleDraft, Recipe } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import BacktrackingView from './BacktrackingView.svelte';
  import ColoringView from './ColoringView.svelte';
  import GeneticView from './GeneticView.svelte';
  import { Playback } from './playback.svelte';
  import RaceView from './RaceView.svelte';
  import Transport from './Transport.svelte';

  let { puzzle: brought }: { puzzle?: PuzzleDraft } = $props();

  const VIEWS = [
    { name: 'backtracking', icon: Footprints, View: BacktrackingView },
    { name: 'coloring', icon: Waypoints, View: ColoringView },
    { name: 'genetic', icon: Dna, View: GeneticView },
    { name: 'race', icon: Flag, View: RaceView },
  ];

  const playback = new Playback();
  let view = $state.raw(VIEWS[0]);
  let sheet = $state<'new' | 'about' | null>(null);
  // Small enough for its graph to be read on a phone.
  let recipe = $state.raw<Recipe>({ width: 6, height: 6, level: 'medium', bigger: false });
  let made = $state.raw<PuzzleDraft>();

  const puzzle = $derived(made ?? brought);

  async function makePuzzle(): Promise<void> {
    const { proper } = await jobs.run('play', {
      type: 'generate',
      recipe: nearestOnOffer(recipe),
      stars: null,
      seed: randomSeed(),
    });
    if (!proper) return messages.show(t('cannot-generate'));
    made = proper.puzzle;
    sheet = null;
  }

  function open(name: typeof sheet): void {
    playback.playing = false;
    sheet = name;
  }

  onMount(() => {
    if (!brought) void makePuzzle();
  });
</script>

<Screen title={t('menu-lab')} fill>
  {#snippet actions()}
    <IconButton icon={Info} label={t('lab-about')} onclick={() => open('about')} />
    <IconButton icon={Plus} label={t('new-puzzle')} onclick={() => open('new')} />
  {/snippet}
  <div class="lab">
    {#if puzzle}
      {#key puzzle}<view.View {puzzle} {playback} />{/key}
    {/if}
    <Transport {playback} />
    <div class="views" role="group" aria-label={t('lab-views')}>
      {#each VIEWS as option (option.name)}
        <ToolButton
          icon={option.icon}
          label={t(`lab-${option.name}`)}
          pressed={option === view}
          onPress={() => (view = option)}
        />
      {/each}
    </div>
  </div>
</Screen>

{#if sheet === 'new'}
  <Sheet title={t('new-puzzle')} onClose={() => (sheet = null)}>
    <RecipeChooser {recipe} onChange={(chosen) => (recipe = chosen)} />
    {#snippet footer()}
      <Button kind="primary" onclick={makePuzzle}>{t('start')}</Button>
    {/snippet}
  </Sheet>
{:else if sheet === 'about'}
  <Sheet title={t(`lab-${view.name}`)} onClose={() => (sheet = null)}>
    <p>{t(`lab-about-${view.name}`)}</p>
    <p class="muted">{t(`lab-footnote-${view.name}`)}</p>
  </Sheet>
{/if}

<style>
  .lab {
    --dock: min(100% - 2 * var(--space-2), 560px);
    display: grid;
    grid-template:
      'stage stage stage' minmax(0, 1fr)
      '. panel .' clamp(126px, 21vh, 200px)
      '. transport .' clamp(50px, 8vh, 64px)
      '. views .' clamp(48px, 7.6vh, 60px) / 1fr var(--dock) 1fr;
    height: 100%;
    padding-bottom: clamp(4px, 5vh - 26px, 14px);
  }

  .views {
    display: flex;
    grid-area: views;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .views > :global(button) {
    flex-basis: 0;
    min-width: fit-content;
    padding: 0 var(--space-1);
  }

  @media (orientation: landscape) {
    .lab {
      grid-template:
        'stage .' minmax(0, auto)
        'stage panel' minmax(0, 280px)
        'stage transport' 52px
        'stage views' 52px / minmax(0, 1fr) clamp(296px, 40%, 420px);
      padding-right: var(--space-2);
    }
  }
</style>
