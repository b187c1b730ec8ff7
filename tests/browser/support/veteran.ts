import { newTimedSession, runJob, takeHint } from '../../engine';
import { tap } from './player';

/** A Sunday. The veteran has solved all of November, and has yet to finish yesterday's Daily. */
const TODAY = '2026-12-06T10:00:00Z';

let backup;

/** The backup of five weeks of play through the real engine. */
function playFiveWeeks() {
  const session = newTimedSession();
  function solve(game, seconds, share = 1) {
    const { solution } = runJob('editor', {
      type: 'import',
      text: JSON.stringify(game.puzzle),
    }).result.proper;
    const empty = [...solution.keys()].filter((cell) => !game.puzzle.givens[cell]);
    for (const cell of empty.slice(0, empty.length * share)) {
      session.wait((1000 * seconds * (cell % 19)) / 9 / empty.length);
      session.send({ type: 'act', action: { type: 'place', cell, digit: solution[cell] } });
    }
  }
  function openDaily(day, late = 0) {
    session.setClock(Date.UTC(2026, 10, day + late, 9));
    const date = new Date(Date.UTC(2026, 10, day)).toISOString().slice(0, 10);
    return session.send({ type: 'open_daily', date }).game;
  }
  for (let day = 1; day <= 34; day++) {
    const game = openDaily(day, day % 13 === 0 ? 1 : 0);
    if (day % 5 === 0) takeHint(session);
    solve(game, 340 - 6 * day);
  }
  solve(openDaily(35), 100, 0.5);
  const recipe = { width: 6, height: 6, level: 'medium', bigger: true };
  const start = (seed) => {
    const { proper } = runJob('play', { type: 'generate', recipe, seed });
    return session.send({ type: 'play_new', proper }).game;
  };
  solve(start(1), 120);
  solve(start(2), 100, 0.4);
  return session.send({ type: 'export_backup' }).outcome.text;
}

/** Opens Home on `TODAY`, with the veteran's past. `t` words a message. */
export async function arriveAsVeteran(page, t) {
  await page.clock.setFixedTime(TODAY);
  await page.goto('./');
  await tap(page, t('settings'));
  const buffer = Buffer.from((backup ??= playFiveWeeks()));
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await tap(page, t('import-confirm'));
  await page.getByText(t('import-done')).waitFor();
  await tap(page, t('back'));
  await page.getByText(t('home-rescue')).waitFor();
}
