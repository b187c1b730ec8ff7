import type { Releases } from '../platform/platform';
import { device } from './device.svelte';
import { navigation } from './navigation.svelte';
import { session } from './session.svelte';

/** The first board has the connection to itself for this long. */
const HEAD_START_MS = 1500;

/** A newer release has upgraded the saves, so nothing that is played here would be kept. */
const isLockedOut = () => session.notices.includes('newer');

/** Home with nothing open on it. Moves that could not be stored would be lost in a reload. */
const isSafeMoment = () => isLockedOut() || (!navigation.canGoBack && session.saveError === null);

/** Reloads the page into a newer release, at a moment when that costs the player nothing. */
export function followReleases(releases: Releases): void {
  let isOutdated = $state(false);
  setTimeout(() => releases.watch(() => (isOutdated = true)), HEAD_START_MS);

  async function renew(): Promise<void> {
    await releases.switchOver();
    await session.stored();
    if (isSafeMoment()) location.reload();
  }

  $effect.root(() => {
    // A game on the home screen may stay open for weeks, and browsers look only when a page loads.
    $effect(() => {
      if (isLockedOut() || device.visible) releases.check();
    });
    $effect(() => {
      if (isOutdated && isSafeMoment()) void renew();
    });
  });
}
