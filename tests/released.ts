// What release 0.1.0 stored and shared, and what it then showed.

import { readFileSync } from 'node:fs';

export const released = JSON.parse(
  readFileSync(new URL('fixtures/player-v1.json', import.meta.url), 'utf8'),
);

/** The board of the game in progress that was opened last. */
export const releasedBoard: number[] =
  released.answers[0].shows['/outcome/overview/games'][0].numbers;
