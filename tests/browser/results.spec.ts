import { readFileSync } from 'node:fs';
import { expectGames } from './support/home';
import { imported } from './support/links';
import {
  answersOnScreen,
  button,
  clipboard,
  expect,
  fill,
  fromMore,
  knownPuzzle,
  numbers,
  openPuzzle,
  relaunch,
  solved,
  tap,
  test,
} from './support/player';
import { arriveAsVeteran } from './support/veteran';
import { wordsIn } from './support/words';

test.use({ timezoneId: 'Europe/Amsterdam' });

const dailyCard = (page) => page.getByRole('button', { name: /^Daily \w+day/ });
const solvedBoard = (page) => page.getByRole('img', { name: 'The solved board' });

test('a solved Daily stays solved, and is worth sharing', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-21T09:00:00+01:00');
  await page.goto('./');
  await dailyCard(page).tap();
  const clues = await numbers(page);
  await fill(page, await answersOnScreen(page));
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await fromMore(page, 'Share');
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await clipboard(page)).toMatch(/^http\S+$/);
  await tap(page, 'Share result');
  await expect(page.getByText('Copied, ready to paste.')).toBeVisible();
  const message = await clipboard(page);
  const [, time, link] = message.match(
    /^Suguru Daily · 21 Dec 2026 · Easy\n(\d+:\d\d) without hints\n1 day in a row\n(?:[⬜🟨🟧🟫]{4}\n){4}Thinking time: ⬜ short, 🟫 long\n(\S+)$/u,
  );
  expect(imported(message).proper.puzzle.givens).toEqual(clues);

  await page.getByLabel('Picture', { exact: true }).tap();
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save picture')]);
  expect(download.suggestedFilename()).toBe('suguru-2026-12-21.png');
  const png = readFileSync(await download.path());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1080, 1440]);
  await tap(page, 'Close');

  await tap(page, 'New puzzle');
  await tap(page, 'Start');
  await expect.poll(() => numbers(page)).toContain(0);
  await fill(page, (await answersOnScreen(page)).slice(0, 1));
  await tap(page, 'Back');
  await expect(dailyCard(page)).toContainText(`Solved in ${time} Tomorrow: Medium`);
  await expect(page.getByText('New to Suguru?')).toHaveCount(0);
  for (const open of [
    () => dailyCard(page).tap(),
    () => tap(page, 'Calendar').then(() => page.getByLabel(/21 December/).tap()),
    () => tap(page, 'My record').then(() => page.getByText('Daily of 21 December').tap()),
    () => page.goto(link),
  ]) {
    await open();
    await expect(solvedBoard(page)).toBeVisible();
    await expect(page.getByText(`${time} without hints`)).toBeVisible();
    await expect(page.getByRole('img', { name: /^Effort: / })).toBeVisible();
    await relaunch(page);
    await tap(page, 'Back');
  }
  await expectGames(page, 1);
});

test('playing again is deliberate, and leaves the first result', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'easy');
  await openPuzzle(page, puzzle);
  await tap(page, 'Hint');
  await tap(page, 'Close');
  await fill(page, puzzle.open);
  await tap(page, 'Back');
  await tap(page, 'My record');
  await page.getByRole('button', { name: /6×6 · Easy .* with one hint/ }).tap();
  await tap(page, 'Review');
  await expect(page.getByText('Key moments')).toBeVisible();
  await page.getByRole('button', { name: /^Practise/ }).tap();
  await expect(button(page, 'Your turn')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Review' })).toBeVisible();
  await tap(page, 'Back');

  await tap(page, 'Play again');
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
  await fill(page, puzzle.open);
  await expect(page.getByText(/Your first result stands: .*, with one hint/)).toBeVisible();
  await tap(page, 'Challenge a friend');
  await expect(page.getByText(/with one hint\. Can you beat that/)).toBeVisible();
});

test('yesterday’s Daily is offered to save the streak, and guarded', async ({ page }) => {
  await arriveAsVeteran(page, wordsIn('en'));
  await tap(page, 'My games');
  await expect(page.getByText('6×6 · Medium · Bigger regions')).toBeVisible();
  await button(page, 'Delete this game').last().tap();
  await expect(page.getByText('Deleting it ends the streak.')).toBeVisible();
  await tap(page, 'Cancel');
  await tap(page, 'Today');

  await tap(page, 'Calendar');
  await tap(page, 'Previous month');
  await page.getByLabel(/13 November, Hard, solved late/).tap();
  await expect(page.getByText('Late: not part of a streak')).toBeVisible();
  await expect(page.getByText('in a row')).toHaveCount(0);
  await tap(page, 'Back');
  await expect(page.getByRole('heading', { name: 'November 2026' })).toBeVisible();
  await expect(page.getByText('A perfect month: every day is solved.')).toBeVisible();
  await tap(page, 'Back');

  await page.getByText('Solve it today to keep your streak of 8 days.').tap();
  const [answers, board] = [await answersOnScreen(page), await numbers(page)];
  await fill(
    page,
    answers.filter(({ index }) => !board[index]),
  );
  await expect(solved(page)).toBeVisible();
  await expect(page.getByText('9 days in a row')).toBeVisible();
  await tap(page, 'Back');
  await expect(page.getByText('9 days in a row')).toBeVisible();
  await expect(page.getByText(/keep your streak/)).toHaveCount(0);
});

test('quick switches in Settings all count, and a browser offers no reminder', async ({ page }) => {
  const names = ['Colour all regions', 'Soft sounds', 'Number first', 'Keep the screen'];
  await page.goto('./');
  await tap(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Remind me' })).toHaveCount(0);
  const switches = page.getByRole('switch', { name: new RegExp(names.join('|')), checked: false });
  await expect(switches).toHaveCount(4);
  await switches.evaluateAll((all) => all.forEach((one) => one.click()));
  await tap(page, 'Back');
  await dailyCard(page).waitFor();
  await page.reload();
  await tap(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Soft sounds' })).toBeChecked();
  await expect(switches).toHaveCount(0);
});
