import type { Reminder } from './platform';

/** What only the device check asks of a shell. It is downloaded with that screen, as `$trials`. */
export interface Trials {
  shell: 'app' | 'browser';
  /** Stores `text` as a save is stored, but apart from the saves. Gives what could be read back. */
  store(text: string): Promise<string | null>;
  /** Sets one reminder beside those of the Daily. Call only where `Platform.reminders` is. */
  remind: ((reminder: Reminder) => Promise<void>) | null;
}
