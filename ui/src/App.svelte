<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { attention } from './app/attention.svelte';
  import { device } from './app/device.svelte';
  import { prepareNext } from './app/next-puzzle';
  import Notices from './app/Notices.svelte';
  import { updateReminders } from './app/reminders';
  import Router from './app/Router.svelte';
  import { session } from './app/session.svelte';
  import PlaceBar from './home/PlaceBar.svelte';
  import { locale, useLanguage } from './i18n/i18n.svelte';
  import { watchPresses } from './touch/presses';

  /** How much of the clock a kill can lose. Each beat is also a write to the disk. */
  const HEARTBEAT_MS = 3000;

  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  const theme = $derived(session.settings.theme);
  const language = $derived(session.settings.language);
  const playing = $derived(attention.onBoard);
  const clockRuns = $derived(playing && !session.game?.paused && !session.game?.finish);

  $effect.pre(() => {
    const root = document.documentElement;
    root.dataset.theme = theme === 'system' ? (systemIsDark.current ? 'dark' : 'light') : theme;
    const paper = getComputedStyle(root).getPropertyValue('--paper');
    for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
      meta.content = paper;
    }
  });

  $effect(() => device.platform.showTheme?.(theme));

  $effect(watchPresses);
  $effect(() => void useLanguage(language));
  $effect(() => {
    document.documentElement.lang = locale();
  });

  // Hiding the app stops the clock and stores the game; coming back picks up another tab's moves.
  $effect(() => {
    void device.visible;
    session.attending = playing;
    untrack(() => void session.send({ type: 'tick' }));
  });

  $effect(() => {
    if (!clockRuns) return;
    const beat = setInterval(() => void session.send({ type: 'beat' }), HEARTBEAT_MS);
    return () => clearInterval(beat);
  });

  const gameId = $derived(session.game?.id);
  $effect(() => {
    void gameId;
    if (device.visible) prepareNext(session.settings);
  });

  const isFinished = $derived(Boolean(session.game?.finish));
  $effect(() => {
    const { reminders } = device.platform;
    void [session.settings.reminderHour, locale(), device.visible, isFinished];
    if (reminders) void updateReminders(reminders);
  });
</script>

<div class="app">
  <Notices />
  <div class="screen"><Router /></div>
  <PlaceBar />
</div>

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
  }

  .screen {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .app {
      flex-direction: row;
    }
  }
</style>
