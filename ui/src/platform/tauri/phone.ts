import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Reminder, Reminders } from '../platform';

/** The screens are laid out and tested for text up to twice its size. */
const LARGEST_TEXT = 2;

/**
 * Sizes text as the phone's settings say. Android's WebView would scale a cell's digit but not the
 * cell, so MainActivity switches that off; the web view of iOS would not scale at all.
 */
export async function followSystemText(): Promise<void> {
  const follow = () =>
    invoke<number>('text_scale').then((scale) => {
      document.documentElement.style.fontSize = `${Math.min(scale, LARGEST_TEXT) * 100}%`;
    }, console.warn);
  await Promise.all([follow(), listen<boolean>('visible', ({ payload }) => payload && follow())]);
}

/** MainActivity sends this event, and leaves the app unless it is cancelled. */
export function onBack(close: () => boolean): void {
  addEventListener('systemback', (event) => {
    if (close()) event.preventDefault();
  });
}

export const withOffset = (reminder: Reminder) => ({
  ...reminder,
  utcOffsetMinutes: -new Date(reminder.at).getTimezoneOffset(),
});

export const reminders: Reminders = {
  ask: () => invoke('ask_to_remind'),
  schedule: (list) => invoke('schedule_reminders', { reminders: list.map(withOffset) }),
};
