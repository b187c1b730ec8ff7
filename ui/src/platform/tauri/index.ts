import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import { abortable, appLink, watchVisibility, webLink, type Seams } from '../common';
import type { Engine } from '../engine';
import type { OutgoingFile, Platform } from '../platform';
import { followSystemText, onBack, reminders } from './phone';

/** SUGURU_WEB_URL at build time. */
declare const HOSTED_ADDRESS: string | null;

/** Connects to the commands of the Tauri shell in src-tauri/. */
export async function connect(): Promise<Seams> {
  const isPhone = await invoke<boolean>('is_phone');
  if (isPhone) await followSystemText();
  return { engine, platform: platform(isPhone) };
}

const engine: Engine = {
  request: (call) => invoke('request', { call }),
  stored: () => invoke<null>('stored').catch(String),
  onChangedElsewhere: null,
  // Jobs are bounded and stateless, so an aborted one is left to finish unheard.
  async run(job, signal, bytes) {
    signal?.throwIfAborted();
    const payload = bytes && (await abortable(base64(bytes), signal));
    return abortable(invoke('run_job', { job, payload }), signal);
  },
};

/** A FileReader encodes off the UI thread. */
function base64(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}

const encoded = async ({ bytes, ...file }: OutgoingFile) => ({
  ...file,
  base64: await base64(bytes),
});

function platform(isPhone: boolean): Platform {
  return {
    linkTo: (code) => (HOSTED_ADDRESS ? webLink(HOSTED_ADDRESS, code) : appLink(code)),
    appLinkTo: null,
    onLink,
    onVisibility(changed) {
      const report = watchVisibility(changed);
      void listen<boolean>('visible', ({ payload }) => report(payload));
    },
    onBack,
    copyText: (text) => invoke('copy_text', { text }),
    pasteText: () => invoke('paste_text'),
    pastePicture: null,
    shareText: isPhone ? (text) => invoke('share_text', { text }) : null,
    shareFile: isPhone ? async (file) => invoke('share_file', await encoded(file)) : null,
    saveFile: async (file) => invoke('save_file', await encoded(file)),
    vibrate: isPhone ? (feel) => void invoke('vibrate', { feel }).catch(console.warn) : null,
    keepAwake: isPhone ? (on) => void invoke('keep_awake', { on }).catch(console.warn) : null,
    showTheme: isPhone ? (theme) => void invoke('show_theme', { theme }).catch(console.warn) : null,
    reminders: isPhone ? reminders : null,
    storageRisk: null,
    releases: null,
  };
}

/** The shell holds a link until it is taken, so none is lost or repeated by a page reload. */
async function onLink(open: (link: string) => void): Promise<void> {
  const takeLink = async () => {
    const link = await invoke<string | null>('take_link');
    if (link) open(link);
  };
  await listen('link-waiting', takeLink);
  await takeLink();
}
