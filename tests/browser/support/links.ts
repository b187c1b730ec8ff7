import { newSession, newTimedSession, runJob } from '../../engine';

/** The puzzle in a text or a link, with its solution and level. */
export const imported = (text) => runJob('editor', { type: 'import', text }).result;

/** The link code of any well-formed puzzle. */
export const codeOf = (puzzle) =>
  newSession()({ type: 'edit', edit: { type: 'load', puzzle } }).editor.code;

/** The code that a friend sends after solving a known puzzle in that many seconds, without hints. */
export function challengeOn(
  { width, height, regions, givens, solution, level, open },
  seconds,
  { name = null, sender = 1, isReply = false } = {},
) {
  const friend = newTimedSession();
  const puzzle = { width, height, regions, givens };
  friend.send({ type: 'play_new', proper: { puzzle, solution, level } });
  for (let second = 0; second < seconds; second++) {
    friend.wait(1000);
    friend.send({ type: 'tick' });
  }
  for (const { index: cell, answer: digit } of open) {
    friend.send({ type: 'act', action: { type: 'place', cell, digit } });
  }
  const { id } = friend.send({ type: 'tick' }).game;
  friend.send({ type: 'change_settings', changes: { name } });
  const wish = { type: 'challenge', id, isReply, random: sender };
  return friend.send({ type: 'link', wish }).outcome.code;
}
