import type { CalendarDay } from '../generated/api';
import { formatDate, levelName } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import type { Reminder, Reminders } from '../platform/platform';
import { session } from './session.svelte';

let queue: Promise<unknown> = Promise.resolve();
let scheduled: string | null = null;

/** One reminder on each of the days, at that hour on the device's clock. */
export function remindersOn(days: CalendarDay[], hour: number): Reminder[] {
  return days.map(({ date, level }) => ({
    at: new Date(`${date}T${String(hour).padStart(2, '0')}:00`).getTime(),
    title: t('reminder-title'),
    body: `${formatDate(date, { weekday: 'long' })} · ${levelName(level)}`,
  }));
}

/** Brings the system's reminders up to date. Calls wait their turn, so the last state wins. */
export function updateReminders(reminders: Reminders): Promise<void> {
  const updated = queue.then(async () => {
    const hour = session.settings.reminderHour;
    const due =
      hour === null ? [] : remindersOn((await session.ask({ type: 'unsolved_days' })).days, hour);
    if (JSON.stringify(due) === scheduled) return;
    scheduled = null;
    await reminders.schedule(due);
    scheduled = JSON.stringify(due);
  });
  queue = updated.catch(() => undefined);
  return updated;
}
