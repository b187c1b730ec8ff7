// How many taps a perfect player with notes needs, with quick fill and without.

import { expect, test } from '@playwright/test';
import { newTimedSession, runJob } from '../../tests/engine';

const PUZZLES = 200;
const RECIPE = { width: 8, height: 8, level: 'expert', bigger: false };

/**
 * Both players press Auto-notes and make the same moves: a cell with one number left, or else the
 * next hint's. Selecting a cell is one tap, and so is a key, pressed or held to strike a note.
 */
function countTaps(proper) {
  const { send } = newTimedSession();
  const taps = { plain: 1, quick: 1 };
  let [selected, finishing] = [null, false];
  const act = (action) => send({ type: 'act', action });
  send({ type: 'play_new', proper });
  let { game } = act({ type: 'auto_notes' });

  function write(type, { cell, digit }) {
    const byKey = cell === selected ? 1 : 2;
    const isQuick = game.quick.some((number) => number.cell === cell);
    taps.plain += byKey;
    if (!finishing) taps.quick += isQuick ? 1 : byKey;
    selected = cell;
    ({ game } = act({ type, cell, digit }));
  }

  while (!game.finish) {
    if (game.canFinish && !finishing) [finishing, taps.quick] = [true, taps.quick + 1];
    // The cell that is selected already is the cheapest by key.
    const forced = game.quick.find(({ cell }) => cell === selected) ?? game.quick[0];
    if (forced) {
      write('place', forced);
      continue;
    }
    const { job } = act({ type: 'hint' }).outcome.feedback;
    const { place, remove } = runJob('play', job).advice.advised;
    if (place) write('place', place);
    for (const note of remove) {
      if (game.notes[note.cell] & (1 << (note.digit - 1))) write('note', note);
    }
  }
  expect(game.numbers).toEqual(proper.solution);
  return taps;
}

test('taps for an Expert', () => {
  const counts = Array.from({ length: PUZZLES }, (_, seed) =>
    countTaps(runJob('play', { type: 'generate', recipe: RECIPE, stars: null, seed }).proper),
  );
  const [plain, quick] = ['plain', 'quick'].map(
    (way) => counts.reduce((sum, taps) => sum + taps[way], 0) / PUZZLES,
  );
  const fewer = (100 * (1 - quick / plain)).toFixed(1);
  console.log(
    `taps for an 8×8 Expert, mean of ${PUZZLES}: ${plain.toFixed(1)} by key, ` +
      `${quick.toFixed(1)} with quick fill and Finish, ${fewer}% fewer`,
  );
});
