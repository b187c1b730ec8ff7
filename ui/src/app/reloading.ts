// A page remembers a failed import for as long as it lives, and after a new release the file may
// be gone. So trying again means loading the whole page, which returns to the screen.

/** Gives false and stays if the page is out of reach: the browser's error would replace the game. */
export async function reloadScreen(): Promise<boolean> {
  const page = await fetch(location.href, { cache: 'no-cache' }).catch(() => null);
  if (!page?.ok) return false;
  location.reload();
  return true;
}
