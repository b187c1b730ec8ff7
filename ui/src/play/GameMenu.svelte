<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import MessageCircleQuestionMark from '@lucide/svelte/icons/message-circle-question-mark';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Settings from '@lucide/svelte/icons/settings';
  import Share2 from '@lucide/svelte/icons/share-2';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import TabletSmartphone from '@lucide/svelte/icons/tablet-smartphone';
  import { MediaQuery } from 'svelte/reactivity';
  import { device } from '../app/device.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import type { Icon } from '../components/icon';
  import MenuItem from '../components/MenuItem.svelte';
  import Sheet from '../components/Sheet.svelte';
  import Switch from '../components/Switch.svelte';
  import type { GameView } from '../generated/api';
  import { describeKind } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import type { Controls } from './controls.svelte';
  import Tool from './Tool.svelte';
  import type { ToolName } from './tools';

  let { game, controls }: { game: GameView; controls: Controls } = $props();

  const keyboard = new MediaQuery('any-pointer: fine');
  const playing = $derived(!game.finish && !game.paused);
  const { camera } = $derived(controls);
  const tools = $derived<ToolName[]>([
    'redo',
    'erase',
    'auto-notes',
    ...(game.whatIf ? (['keep', 'discard'] as const) : (['check', 'what-if'] as const)),
    'colours',
    camera.zoom > 1 ? 'zoom-fit' : 'zoom',
    camera.focus ? 'focus-leave' : 'focus',
    'pause',
  ]);

  function share(): void {
    void controls.share({ code: game.code, text: device.platform.linkTo(game.code) });
  }

  function watch(): void {
    void session.send({ type: 'reveal', puzzles: [game.puzzle] });
    navigation.go({ name: 'lab', puzzle: game.puzzle });
  }
</script>

{#snippet item(icon: Icon, key: string, run: () => unknown)}
  <MenuItem
    {icon}
    label={t(key)}
    onclick={() => {
      run();
      if (controls.sheet === 'menu') controls.sheet = null;
    }}
  />
{/snippet}

<Sheet
  title={describeKind({ ...game.puzzle, level: game.level, bigger: game.bigger })}
  onClose={() => (controls.sheet = null)}
>
  <p class="number muted figures">{t('puzzle-number', { number: game.number })}</p>
  {#if playing}
    <div class="tools">
      {#each tools as name (name)}<Tool {name} {game} {controls} />{/each}
    </div>
  {/if}
  <div class="tiles">
    {@render item(Plus, 'new-puzzle', () => (controls.sheet = 'new'))}
    {#if playing && !game.whatIf}{@render item(RotateCcw, 'restart', () => controls.restart())}{/if}
    {@render item(Share2, 'share', share)}
    {#if !game.isVisit}
      {@render item(TabletSmartphone, 'continue-elsewhere', () => (controls.sheet = 'continue'))}
    {/if}
    {#if !game.finish && !game.isVisit}
      {@render item(MessageCircleQuestionMark, 'ask-friend', () => (controls.sheet = 'ask'))}
    {/if}
    <!-- A pause hides the grid, so nothing that draws it is on offer. -->
    {#if !game.paused}
      {@render item(Printer, 'menu-print', () =>
        navigation.go({ name: 'print', puzzles: [game.puzzle] }),
      )}
    {/if}
    {@render item(BookmarkPlus, 'shelf-keep', () => (controls.sheet = 'shelve'))}
    {#if keyboard.current}{@render item(Keyboard, 'keys', () => (controls.sheet = 'keys'))}{/if}
    {@render item(BookOpen, 'rules', () => (controls.sheet = 'rules'))}
    {@render item(Settings, 'settings', () => navigation.go({ name: 'settings' }))}
  </div>
  {#if !game.paused && !game.isVisit}
    {@render item(FlaskConical, game.finish ? 'menu-lab' : 'watch-solved', watch)}
  {/if}
  <Switch
    label={t('number-first')}
    detail={t('number-first-detail')}
    checked={session.settings.numberFirst}
    onChange={(numberFirst) => session.configure({ numberFirst })}
  />
  {#if playing}
    <!-- For a screen reader, and for the keyboard once it gets there. -->
    <div class="visually-hidden">
      {@render item(SquareDashed, 'list-region', () => controls.listRegion())}
    </div>
  {/if}
</Sheet>

<style>
  .number {
    margin: calc(-1 * var(--space-2)) 0;
  }

  .tools {
    display: grid;
    grid-auto-rows: 54px;
    grid-template-columns: repeat(3, 1fr);
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>
