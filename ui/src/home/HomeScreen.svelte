<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Camera from '@lucide/svelte/icons/camera';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import History from '@lucide/svelte/icons/history';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Printer from '@lucide/svelte/icons/printer';
  import Settings from '@lucide/svelte/icons/settings';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { playNew } from '../app/games';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Tile from '../components/Tile.svelte';
  import { describeKind } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import HomePuzzles from './HomePuzzles.svelte';
  import NewPuzzleSheet from './NewPuzzleSheet.svelte';
  import { LiveOverview } from '../app/overview.svelte';
  import RulesSheet from '../learn/RulesSheet.svelte';

  const PLACES = [
    { name: 'learn', icon: GraduationCap },
    { name: 'history', icon: History },
    { name: 'stats', icon: ChartColumn },
    { name: 'scan', icon: Camera },
    { name: 'open', icon: ClipboardPaste },
    { name: 'editor', icon: PencilRuler },
    { name: 'print', icon: Printer },
    { name: 'lab', icon: FlaskConical },
  ] as const;

  const live = new LiveOverview();
  let sheet = $state<'new' | 'rules' | null>(null);
</script>

<main>
  <div class="page">
    <header>
      <div>
        <h1 tabindex="-1" {@attach (heading) => heading.focus()}>Suguru</h1>
        <p class="muted">{t('tagline')}</p>
      </div>
      <IconButton icon={BookOpen} label={t('rules')} onclick={() => (sheet = 'rules')} />
      <IconButton
        icon={Settings}
        label={t('settings')}
        onclick={() => navigation.go({ name: 'settings' })}
      />
    </header>
    {#if live.current}
      <div class="puzzles"><HomePuzzles overview={live.current} /></div>
      <div class="start">
        <Button icon={SlidersHorizontal} aria-haspopup="dialog" onclick={() => (sheet = 'new')}>
          <span class="visually-hidden">{t('choose-kind')}</span>
          {describeKind(session.settings.recipe)}
        </Button>
        <Button kind="primary" onclick={playNew}>{t('new-puzzle')}</Button>
      </div>
      <nav>
        {#each PLACES as { name, icon } (name)}
          <Tile {icon} label={t(`menu-${name}`)} onclick={() => navigation.go({ name })} />
        {/each}
      </nav>
    {/if}
  </div>
</main>

{#if sheet === 'new'}
  <NewPuzzleSheet onClose={() => (sheet = null)} />
{:else if sheet === 'rules'}
  <RulesSheet onClose={() => (sheet = null)} />
{/if}

<style>
  main {
    position: relative;
    height: 100%;
    overflow-y: auto;
    scroll-padding-bottom: 72px;
  }

  .page {
    display: flex;
    flex-direction: column;
    gap: clamp(8px, 1.6vh, 20px);
    max-width: 560px;
    margin: max(0px, (100vh - 1000px) / 3) auto 0;
    padding: clamp(4px, 4vh - 20px, 24px) var(--space-4) var(--space-2);
  }

  header {
    display: flex;
    align-items: center;
    margin-right: calc(-1 * var(--space-2));
  }

  header div {
    flex: 1;
    min-width: 0;
  }

  h1 {
    font-size: clamp(24px, 4vh, 34px);
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }

  /* Stays in reach where the puzzles above it fill the screen. */
  .start {
    position: sticky;
    bottom: 0;
    margin: calc(-1 * var(--space-2)) 0;
    padding: var(--space-2) 0;
    background: var(--paper);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .start > :global(button) {
    flex: 1 1 auto;
    min-height: 52px;
    padding-inline: var(--space-2);
  }

  .start > :global(.plain) {
    font-size: 0.875rem;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(5.25rem, 22%), 100%), 1fr));
    align-content: start;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .page {
      display: grid;
      grid-template:
        'header header' auto
        'puzzles start' auto
        'puzzles places' 1fr / minmax(0, 6fr) minmax(0, 5fr);
      column-gap: var(--space-5);
      max-width: 960px;
    }

    header {
      grid-area: header;
    }

    .start {
      position: relative;
    }

    .puzzles {
      grid-area: puzzles;
    }
  }
</style>
