import { expect, test, vi } from 'vitest';
import { newTimedSession, runJob } from '../../../tests/engine';
import { useLanguage } from '../i18n/i18n.svelte';
import { remindersOn } from './reminders';

vi.hoisted(() => vi.stubGlobal('document', { hidden: false }));

test('reminders keep their hour over summer time, and skip a day that is solved', async () => {
  vi.stubEnv('TZ', 'Europe/Amsterdam');
  vi.stubGlobal('navigator', { languages: ['en'] });
  await useLanguage('en');
  const session = newTimedSession();
  session.setClock(Date.parse('2027-03-26T09:00:00Z'));
  const due = () =>
    remindersOn(session.send({ type: 'unsolved_days' }).outcome.days, 8)
      .slice(0, 2)
      .map(({ at, body }) => `${new Date(at).toISOString()} ${body}`);
  expect(due()[0]).toBe('2027-03-26T07:00:00.000Z Friday · Hard');

  const { puzzle } = session.send({ type: 'open_daily', date: '2027-03-26' }).game;
  const { solution } = runJob('editor', { type: 'import', text: JSON.stringify(puzzle) }).result
    .proper;
  solution.forEach((digit, cell) => {
    session.send({ type: 'act', action: { type: 'place', cell, digit } });
  });
  expect(due()).toEqual([
    '2027-03-27T07:00:00.000Z Saturday · Expert',
    '2027-03-28T06:00:00.000Z Sunday · Medium',
  ]);
});
