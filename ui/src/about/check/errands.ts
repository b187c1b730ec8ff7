// What the owner is asked to do. An errand judges itself wherever the outcome can be seen from here.

import { trials } from '$trials';
import Bell from '@lucide/svelte/icons/bell';
import Camera from '@lucide/svelte/icons/camera';
import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
import Copy from '@lucide/svelte/icons/copy';
import Download from '@lucide/svelte/icons/download';
import FileText from '@lucide/svelte/icons/file-text';
import Link from '@lucide/svelte/icons/link';
import Scan from '@lucide/svelte/icons/scan';
import Send from '@lucide/svelte/icons/send';
import Vibrate from '@lucide/svelte/icons/vibrate';
import { device } from '../../app/device.svelte';
import type { Icon } from '../../components/icon';
import { t } from '../../i18n/i18n.svelte';
import { openPhoto } from '../../scan/photo';
import { failed, passed, type Errand, type Finding } from './checks';
import { TRIAL_CODE } from './link';
import { picture } from './sample';

/** Time to leave the game, since iOS shows no reminder while it is open. */
const REMINDER_MS = 15_000;
const FILE_TEXT = '{"suguru":"device check é×"}\n';

/** The others have something of their own to show. */
export const ICONS: Partial<Record<Errand, Icon>> = {
  haptics: Vibrate,
  insets: Scan,
  clipboard: ClipboardPaste,
  share: Send,
  file: FileText,
  camera: Camera,
  link: Link,
  reminder: Bell,
};

/** A finding ends the errand, unless it is `untried`. False asks for the same action again. */
export type Outcome = Finding | boolean | void;

/** One button. It may be a file chooser's, and that may be the camera. */
export type Action = { label: string; icon: Icon } & (
  { run(): Promise<Outcome> | Outcome } | { take(file: File): Promise<Outcome>; isCamera?: boolean }
);

const same = (isSame: boolean): Finding => (isSame ? passed() : failed('device-altered'));

/** Without a verdict from the last one, the owner is asked. `show` gets the photo that they took. */
export function actionsOf(errand: Errand, show: (photo: ImageBitmap) => void): Action[] {
  const { platform } = device;
  switch (errand) {
    case 'haptics':
      return [{ label: 'device-vibrate', icon: Vibrate, run: () => platform.vibrate?.('success') }];
    case 'clipboard':
      return clipboard();
    case 'share':
      return share();
    case 'file':
      return file();
    case 'camera':
      return [
        { label: 'scan-take', icon: Camera, isCamera: true, take: (file) => shot(file, show) },
      ];
    case 'link': {
      const run = () => platform.copyText(platform.linkTo(TRIAL_CODE));
      return [{ label: 'device-copy', icon: Copy, run }];
    }
    case 'reminder':
      return [{ label: 'device-remind', icon: Bell, run: remind }];
    default:
      return [];
  }
}

function clipboard(): Action[] {
  const { platform } = device;
  const text = 'Suguru 8×8 é';
  const paste = async () => same((await platform.pasteText()) === text);
  return [
    { label: 'device-copy', icon: Copy, run: () => platform.copyText(text) },
    { label: 'open-paste', icon: ClipboardPaste, run: paste },
  ];
}

function share(): Action[] {
  const { shareText, shareFile } = device.platform;
  const text = { label: 'device-send-text', icon: Send, run: () => shareText?.('Suguru') };
  if (!shareFile) return [text];
  // Drawn ahead, because a browser opens the sheet only straight after a tap.
  const drawing = picture().then((png) => png.arrayBuffer());
  const run = async () =>
    shareFile({ name: 'suguru.png', mimeType: 'image/png', bytes: new Uint8Array(await drawing) });
  return [text, { label: 'device-send-picture', icon: Send, run }];
}

function file(): Action[] {
  const bytes = new TextEncoder().encode(FILE_TEXT);
  const run = () =>
    device.platform.saveFile({ name: 'suguru-check.json', mimeType: 'application/json', bytes });
  const take = async (file: File) =>
    same(file.size === bytes.length && (await file.text()) === FILE_TEXT);
  return [
    { label: 'device-save', icon: Download, run },
    { label: 'device-reopen', icon: FileText, take },
  ];
}

async function shot(file: File, show: (photo: ImageBitmap) => void): Promise<Finding> {
  const detail = `${file.type} · ${(file.size / 1e6).toFixed(1)} MB`;
  const photo = await openPhoto(file, new AbortController().signal);
  if (typeof photo === 'string') return failed('scan-not-a-picture', detail);
  show(photo.bitmap);
  return { verdict: 'untried', detail };
}

async function remind(): Promise<Outcome> {
  if (!(await device.platform.reminders?.ask())) return failed('reminder-refused');
  await trials.remind?.({ at: Date.now() + REMINDER_MS, title: 'Suguru', body: t('device-title') });
}
