import type { Theme } from '../generated/api';

export interface OutgoingFile {
  name: string;
  mimeType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Reminder {
  /** Milliseconds since the epoch. */
  at: number;
  title: string;
  body: string;
}

export interface Reminders {
  /** Asks the player's permission, unless the system knows the answer. Call only from a tap. */
  ask(): Promise<boolean>;
  /** Replaces all pending reminders with the first 60 that lie ahead. Never asks anything. */
  schedule(reminders: Reminder[]): Promise<void>;
}

/** Why a browser may erase the saves: after a week without a visit, or to make room. */
export type StorageRisk = 'week' | 'space';

export interface Releases {
  /** Keeps the game for use offline, and reports when this page is of an older release. */
  watch(outdated: () => void): void;
  /** Asks the site for a newer release. */
  check(): void;
  /** Resolves once a reload would start the newest release. Open pages keep working. */
  switchOver(): Promise<void>;
}

/** What differs between the app and a browser. A member is null where the device lacks it. */
export interface Platform {
  /** The link that opens a puzzle code for a friend. */
  linkTo(code: string): string;
  /** In a phone's browser: the link that opens a code in the installed app. */
  appLinkTo: ((code: string) => string) | null;
  /** Reports the link that started the game, before resolving, and each later one. */
  onLink(open: (link: string) => void): Promise<void>;
  /** Reports when the game leaves the screen and returns to it. */
  onVisibility(changed: (visible: boolean) => void): void;
  /** Reports Android's Back. If `close` finds nothing to close and gives false, the app is left. */
  onBack: ((close: () => boolean) => void) | null;
  copyText(text: string): Promise<void>;
  /** Call only from a tap: phones ask the player first. An empty clipboard gives ''. */
  pasteText(): Promise<string>;
  /** Likewise for a picture. Resolves to null if the clipboard holds none. */
  pastePicture: (() => Promise<Blob | null>) | null;
  /** Opens the system's share sheet. Dismissing it is no error. */
  shareText: ((text: string) => Promise<void>) | null;
  /** The same sheet for a picture or a PDF. Call only from a tap. */
  shareFile: ((file: OutgoingFile) => Promise<void>) | null;
  /** Resolves to false if the player cancels. */
  saveFile(file: OutgoingFile): Promise<boolean>;
  vibrate: ((feel: 'tap' | 'success' | 'warning') => void) | null;
  keepAwake: ((on: boolean) => void) | null;
  /** Gives the system's bars the theme of the game. */
  showTheme: ((theme: Theme) => void) | null;
  reminders: Reminders | null;
  /** Resolves to null if the browser has promised to keep the saves. */
  storageRisk: (() => Promise<StorageRisk | null>) | null;
  /** In a browser, where no store brings updates. */
  releases: Releases | null;
}
