import { untrack } from 'svelte';
import { navigation, type Screen } from './navigation.svelte';

const TOAST_MS = 6000;
/** Long enough to be read, and to outlast a double tap. */
const GLANCE_MS = 1500;

/** Passing words: a toast that everyone sees, or an announcement for screen readers alone. */
class Messages {
  toast = $state.raw<{ text: string } | null>(null);
  announcement = $state.raw<{ text: string } | null>(null);

  #toastScreen: Screen | null = null;
  #announcementScreen: Screen | null = null;
  #shownAt = 0;

  /** The toast belongs to the screen that is open once its caller has finished navigating. */
  show(text: string): void {
    const toast = { text };
    this.toast = toast;
    this.#shownAt = performance.now();
    this.#toastScreen = null;
    setTimeout(() => (this.#toastScreen = navigation.screen));
    setTimeout(() => {
      if (this.toast === toast) this.toast = null;
    }, TOAST_MS);
  }

  /** Like `show`, but after the words of a toast that has only just come. */
  add(text: string): void {
    this.show(this.toast && !this.#toastScreen ? `${this.toast.text} ${text}` : text);
  }

  /** Takes away the words that belong to another screen. */
  follow(screen: Screen): void {
    if (this.#toastScreen && this.#toastScreen !== screen) this.toast = null;
    if (this.#announcementScreen !== screen) this.announcement = null;
  }

  /** Takes the toast off what it covers, for a player who has gone on. */
  makeWay(): void {
    if (performance.now() - this.#shownAt > GLANCE_MS) this.toast = null;
  }

  announce(text: string): void {
    this.announcement = { text };
    this.#announcementScreen = untrack(() => navigation.screen);
  }
}

export const messages = new Messages();
