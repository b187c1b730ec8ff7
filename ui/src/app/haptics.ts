import { device } from './device.svelte';
import { session } from './session.svelte';
import { play, type Sound } from './sounds';

/** Answers an action in the hand and the ear, as far as the settings allow. */
export function feel(kind: Sound): void {
  if (session.settings.haptics) device.platform.vibrate?.(kind === 'region' ? 'tap' : kind);
  if (session.settings.sounds) play(kind);
}
