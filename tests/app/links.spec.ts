import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyInAnotherApp, run } from './support/desktop';
import { built, expect, generated, test } from './support/profile';

test('a link opens in the running app, and the game it replaces waits', async ({ newProfile }) => {
  const [first, second] = [generated(6), generated(7)];
  const profile = newProfile();
  const player = await profile.start(first.link);
  const begun = await player.fill(first.solution, 2);

  profile.launchAgain(second.link);
  await player.seesBoard(second.givens);
  profile.launchAgain(first.link);
  await player.seesBoard(begun);
});

test('the link of a large position starts the app on its numbers', async ({ newProfile }) => {
  const { width, height, regions, givens, solution } = generated(15);
  const entries = solution.map((number, cell) => (givens[cell] || cell % 4 === 0 ? 0 : number));
  const profile = newProfile();
  const file = join(profile.home, 'position.json');
  writeFileSync(file, JSON.stringify({ width, height, regions, givens, entries }));
  const link = run(built('suguru'), 'convert', '--to', 'link', '--position', file).trim();

  const player = await profile.start(link);
  await player.seesBoard(entries.map((entry, cell) => entry || givens[cell]));
});

test('a reloaded page returns to the game, not to the link that started it', async ({
  newProfile,
}) => {
  const { link, givens } = generated(15);
  const player = await newProfile().start(link);
  await player.seesBoard(givens);
  await player.press('Back');
  await player.press('New puzzle');
  const chosen = await player.board();
  expect(chosen).not.toEqual(givens);

  await player.reload();
  expect(await player.board()).toEqual(chosen);
});

test('a damaged link gets a message and changes nothing', async ({ newProfile }) => {
  const { link, solution } = generated(6);
  const profile = newProfile();
  let player = await profile.start(link);
  const begun = await player.fill(solution, 2);
  const damaged = generated(7).link.slice(0, -3);

  profile.launchAgain(damaged);
  await expect.poll(player.text).toMatch(/link is (damaged|cut)/);
  await player.seesBoard(begun);

  player = await profile.start(damaged);
  await expect.poll(player.text).toMatch(/link is (damaged|cut)/);
  await player.seesBoard(begun);
});

test('a link is pasted from the system clipboard', async ({ newProfile }) => {
  const { link, givens } = generated(7);
  const player = await newProfile().start();
  copyInAnotherApp(`Try this one: ${link}.`);
  await player.press('Add a puzzle');
  await player.press('Open a puzzle');
  await player.press('Paste');
  await player.seesBoard(givens);
});
