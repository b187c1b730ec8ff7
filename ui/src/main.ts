import '@fontsource-variable/figtree';
import './styles/theme.css';
import './styles/base.css';

import { mount } from 'svelte';
import { connect } from '$platform';
import App from './App.svelte';
import { device } from './app/device.svelte';
import { isGameWaiting, openLink } from './app/games';
import { navigation } from './app/navigation.svelte';
import { session } from './app/session.svelte';
import { followReleases } from './app/updating.svelte';
import { useLanguage } from './i18n/i18n.svelte';
import { wasLeftForCamera } from './scan/camera';

async function start(target: HTMLElement): Promise<void> {
  device.attach(await connect());
  await session.send({ type: 'tick' });
  device.engine.onChangedElsewhere?.(() => void session.send({ type: 'tick' }));
  await useLanguage(session.settings.language);

  const reloaded = navigation.start();
  device.platform.onBack?.(closeTopLayer);
  if (wasLeftForCamera()) {
    if (navigation.screen.name !== 'scan') navigation.go({ name: 'scan' });
  } else if (!reloaded && (await isGameWaiting())) navigation.showPlay();
  // A link that started the game is opened first, so that no other screen flashes before its board.
  let opening = Promise.resolve();
  let isStarting = true;
  await device.platform.onLink((link) => (opening = follow(link, isStarting)));
  await opening;
  isStarting = false;

  target.replaceChildren();
  mount(App, { target });
  if (device.platform.releases) followReleases(device.platform.releases);
}

async function follow(link: string, isStarting: boolean): Promise<void> {
  if (!link.includes('DeviceCheck')) return openLink(link);
  (await import('./about/check/link')).receive(link, isStarting);
}

function closeTopLayer(): boolean {
  if (!navigation.canGoBack) return false;
  navigation.back();
  return true;
}

// boot/guard.ts removes the target from a browser that is too old, and explains a failed start.
const target = document.getElementById('app');
if (target) {
  start(target).catch((error) => {
    console.error(error);
    dispatchEvent(new Event('cannot-start'));
  });
}
