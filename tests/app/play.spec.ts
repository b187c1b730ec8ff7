import { readFileSync } from 'node:fs';
import { shareAndSolveAnExpert } from '../engines/journey';
import { emptyCells } from './support/player';
import { cli, expect, generated, test } from './support/profile';

const ACTIVITY = 'gen/android/app/src/main/java/app/suguru/game/MainActivity.kt';

test('a new Expert is played, saved, shared and solved', async ({ newProfile }) => {
  await shareAndSolveAnExpert(newProfile, (link) => {
    expect(link).toMatch(/^suguru:\/\/p\/[A-Za-z0-9]+$/);
    return { level: cli('explain', link).level, solution: cli('solve', link).solution };
  });
});

test('Android’s Back closes a game opened by a link, and then leaves', async ({ newProfile }) => {
  const { link, givens } = generated(6);
  const player = await newProfile().start(link);
  await player.seesBoard(givens);
  const [, script] = readFileSync(ACTIVITY, 'utf8').match(/OFFER_BACK = "(.*)"/);
  const leavesTheApp = () => player.evaluate(`() => ${script}`);

  expect(await leavesTheApp()).toBe(false);
  await player.sees('Continue');
  expect(await leavesTheApp()).toBe(true);
});

test('About names the crates of the app', async ({ newProfile }) => {
  const player = await newProfile().start();
  for (const name of ['Settings', 'About Suguru', 'wry']) await player.press(name);
  await player.sees('Tauri Programme');
});

test('notes and hints work, and hints alone finish the puzzle', async ({ newProfile }) => {
  const { link, givens, solution } = generated(5, 'hard');
  const player = await newProfile().start(link);
  const [cell] = emptyCells(givens);
  const label = async () => (await player.labels())[cell];

  await player.select(cell);
  await player.press('Notes');
  await player.press(solution[cell]);
  await expect.poll(label).toContain(`note ${solution[cell]},`);
  await player.seesBoard(givens);
  await player.press('Undo');
  await expect.poll(label).toContain('empty');
  for (const name of ['More', 'Auto-notes']) await player.press(name);
  await expect.poll(async () => (await player.labels()).join()).not.toContain('empty');

  while ((await player.numbers()).includes(0)) {
    const before = await player.labels();
    await player.press('Hint');
    await player.press('Show why');
    await player.press('Apply');
    await expect.poll(player.text).not.toContain('Apply');
    await expect.poll(player.labels).not.toEqual(before);
  }
  await player.seesBoard(solution);
  await player.sees('Solved');
});

test('moves are answered while slow jobs run', async ({ newProfile }) => {
  const puzzle = generated(15, 'expert');
  const player = await newProfile().start(puzzle.link);
  await player.seesBoard(puzzle.givens);

  // The plain genetic solver cannot solve this, so each job spends its whole budget.
  const job = {
    area: 'lab',
    job: { type: 'race', puzzle, solver: 'plain_genetic', seed: 1, laps: 1 },
  };
  await player.evaluate((job) => {
    window.endedJobs = 0;
    for (let count = 0; count < 16; count++) {
      window.__TAURI_INTERNALS__.invoke('run_job', { job }).finally(() => window.endedJobs++);
    }
  }, job);
  await player.fill(puzzle.solution, 1);
  // A move that had to queue behind them would come after all of them.
  expect(await player.evaluate(() => window.endedJobs)).toBeLessThan(16);
});
