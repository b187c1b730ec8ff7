// A page remembers a failed import for as long as it lives, and after a new release the file may
// be gone. So trying again means loading the whole page, and then returning to the screen.

import { navigation, type Screen } from './navigation.svelte';

/** Gives false and stays if the page is out of reach: the browser's error would replace the game. */
export async function reloadScreen(): Promise<boolean> {
  const page = await fetch(location.href, { cache: 'no-cache' }).catch(() => null);
  if (!page?.ok) return false;
  history.replaceState({ ...history.state, reopen: JSON.stringify(navigation.screen) }, '');
  location.reload();
  return true;
}

/** The screen that the player was trying again. Ask before navigation starts, which forgets it. */
export function reloadedScreen(): Screen | null {
  return JSON.parse((history.state as { reopen?: string } | null)?.reopen ?? 'null');
}
