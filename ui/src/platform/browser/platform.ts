import { appLink, watchVisibility, webLink } from '../common';
import type { OutgoingFile, Platform, StorageRisk } from '../platform';
import { releases } from './releases';

const VIBRATION_MS = { tap: [8], success: [20, 60, 40], warning: [40, 40, 40] };

export function browserPlatform(): Platform {
  const address = location.href.replace(/(index\.html)?([?#].*)?$/, '');
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isPhone =
    /Android|iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const canVibrate = 'vibrate' in navigator && navigator.maxTouchPoints > 0;
  return {
    linkTo: (code) => webLink(address, code),
    appLinkTo: isPhone ? appLink : null,
    onLink,
    onVisibility: watchVisibility,
    onBack: null,
    copyText: async (text) => navigator.clipboard.writeText(text),
    pasteText: async () => navigator.clipboard.readText(),
    pastePicture: navigator.clipboard && 'read' in navigator.clipboard ? pastePicture : null,
    shareText: 'share' in navigator ? (text) => share({ text }) : null,
    shareFile: canShareFiles() ? (file) => share({ files: [asFile(file)] }) : null,
    saveFile,
    // eslint-disable-next-line compat/compat -- Offered only where the browser has it.
    vibrate: canVibrate ? (feel) => navigator.vibrate(VIBRATION_MS[feel]) : null,
    keepAwake: 'wakeLock' in navigator ? screenKeeper() : null,
    showTheme: null,
    reminders: null,
    storageRisk,
    releases: navigator.serviceWorker && !import.meta.env.DEV ? releases() : null,
  };
}

async function onLink(open: (link: string) => void): Promise<void> {
  const takeLink = () => {
    if (!location.hash.startsWith('#p=')) return;
    const link = location.href;
    // Otherwise Back or a reload would pull the player out of a later game.
    history.replaceState(history.state, '', location.pathname + location.search);
    open(link);
  };
  addEventListener('hashchange', takeLink);
  takeLink();
}

/** Safari, and so every browser on iOS, erases even storage that it calls persistent. */
async function storageRisk(): Promise<StorageRisk | null> {
  const agent = navigator.userAgent;
  if (/iPhone|iPad|Macintosh/.test(agent) && !/Chrome\/|Firefox\//.test(agent)) {
    return matchMedia('(display-mode: standalone)').matches ? null : 'week';
  }
  return (await navigator.storage?.persisted()) ? null : 'space';
}

async function pastePicture(): Promise<Blob | null> {
  const [item] = await navigator.clipboard.read();
  const type = item?.types.find((type) => type.startsWith('image/'));
  return item && type ? item.getType(type) : null;
}

const asFile = ({ name, mimeType, bytes }: OutgoingFile): File =>
  new File([bytes], name, { type: mimeType });

function canShareFiles(): boolean {
  const files = [new File([], 'card.png', { type: 'image/png' })];
  return 'canShare' in navigator && navigator.canShare({ files });
}

async function share(content: ShareData): Promise<void> {
  try {
    await navigator.share(content);
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!dismissed) throw error;
  }
}

async function saveFile(file: OutgoingFile): Promise<boolean> {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(asFile(file));
  anchor.download = file.name;
  anchor.click();
  // Safari reads the address only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 5 * 60_000);
  return true;
}

/** The browser drops a wake lock whenever the page is hidden, so it is taken again on return. */
function screenKeeper(): (on: boolean) => void {
  let wanted = false;
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  const update = () => {
    lock = lock
      .then((held) => held?.release())
      // eslint-disable-next-line compat/compat -- Offered only where the browser has it.
      .then(() => (wanted && !document.hidden ? navigator.wakeLock.request('screen') : null))
      // Refused on a low battery: the screen then dims as usual.
      .catch(() => null);
  };
  document.addEventListener('visibilitychange', update);
  return (on) => {
    wanted = on;
    update();
  };
}
