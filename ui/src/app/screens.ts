import type { Component } from 'svelte';
import HomeScreen from '../home/HomeScreen.svelte';
import { loadScreenMessages } from '../i18n/i18n.svelte';
import type { Screen } from './navigation.svelte';

type Name = Exclude<Screen['name'], 'play'>;
type View<N extends Name> = Component<Omit<Screen & { name: N }, 'name'>>;
type Source<N extends Name> = { view: View<N> } | { load: () => Promise<{ default: View<N> }> };

/**
 * Every screen but the board. A screen's props are the fields beside its `name`. Those with `load`
 * are downloaded when they are opened, and so are the messages in a language's `screens/`.
 */
const SCREENS: { [N in Name]: Source<N> } = {
  home: { view: HomeScreen },
  calendar: { load: () => import('../daily/CalendarScreen.svelte') },
  games: { load: () => import('../home/GamesScreen.svelte') },
  shelf: { load: () => import('../shelf/ShelfScreen.svelte') },
  result: { load: () => import('../results/ResultScreen.svelte') },
  offer: { load: () => import('../sharing/OfferScreen.svelte') },
  record: { load: () => import('../results/RecordScreen.svelte') },
  review: { load: () => import('../review/ReviewScreen.svelte') },
  settings: { load: () => import('../settings/SettingsScreen.svelte') },
  about: { load: () => import('../about/AboutScreen.svelte') },
  device: { load: () => import('../about/check/DeviceCheckScreen.svelte') },
  open: { load: () => import('../editor/OpenScreen.svelte') },
  editor: { load: () => import('../editor/EditorScreen.svelte') },
  scan: { load: () => import('../scan/ScanScreen.svelte') },
  learn: { load: () => import('../learn/LearnScreen.svelte') },
  print: { load: () => import('../print/PrintScreen.svelte') },
  lab: { load: () => import('../lab/LabScreen.svelte') },
  keep: { load: () => import('../backup/KeepScreen.svelte') },
  restore: { load: () => import('../backup/RestoreScreen.svelte') },
};

const loaded = new Map<Name, Component>();

/** The screen's component: at once if it is here, so that going back never shows a blank. */
export function viewOf(name: Name): Component | Promise<Component> {
  const source = SCREENS[name];
  if ('view' in source) return source.view as Component;
  return (
    loaded.get(name) ??
    Promise.all([source.load(), loadScreenMessages()]).then(([module]) => {
      loaded.set(name, module.default as Component);
      return module.default as Component;
    })
  );
}
