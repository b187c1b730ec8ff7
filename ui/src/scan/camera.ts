// A phone that is short of memory ends the game while its camera is open. The photo then has no
// page to arrive in, and the next start must say so.

import { unlessBlocked } from '../app/web-storage';

const OPENED_AT = 'suguru-camera';
/** After this, the player has come for something else. */
const LONGEST_SHOT_MS = 10 * 60_000;

export function leaveForCamera(): void {
  unlessBlocked(() => localStorage.setItem(OPENED_AT, String(Date.now())));
}

export function backFromCamera(): void {
  unlessBlocked(() => localStorage.removeItem(OPENED_AT));
}

export function wasLeftForCamera(): boolean {
  const openedAt = Number(unlessBlocked(() => localStorage.getItem(OPENED_AT)) ?? 0);
  return Math.abs(Date.now() - openedAt) < LONGEST_SHOT_MS;
}
