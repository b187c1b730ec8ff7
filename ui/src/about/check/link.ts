// The check's link holds no puzzle, so that opening it leaves the player's games alone.

import { navigation } from '../../app/navigation.svelte';
import { failed } from './checks';
import { progress } from './progress.svelte';

/** main.ts knows it by its first word. It is as long as the link of a large position. */
export const TRIAL_CODE = 'DeviceCheck'.padEnd(600, 'aZ09');

export function receive(link: string, isStarting: boolean): void {
  const note = isStarting ? 'device-link-started' : 'device-link-running';
  const isWhole = link.endsWith(TRIAL_CODE);
  progress.find('link', isWhole ? { verdict: 'passed', note } : failed('device-altered'));
  if (navigation.screen.name !== 'device') navigation.go({ name: 'device' });
}
