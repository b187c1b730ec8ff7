// The player's own numbers in a scan, from the reading to the result.

import { runJob } from '../engine';
import { addPuzzle } from './support/home';
import { choosePicture, inPen, photoOf, printed } from './support/pictures';
import {
  button,
  clipboard,
  expect,
  fill,
  knownPuzzle,
  relaunch,
  tap,
  test,
  write,
} from './support/player';
import { expectBoard, openScan } from './support/scanning';

const puzzle = knownPuzzle(6, 'hard');
const half = puzzle.open.slice(0, 12).map(({ index, answer }) => [index, answer]);
const boardWith = (written) => ({
  givens: written.reduce((all, [cell, number]) => all.with(cell, number), puzzle.givens),
});

test('a half-solved page is one tap from its slip, and can be started afresh', async ({ page }) => {
  const at = half.findIndex(([, answer]) => answer > 1);
  const written = half.with(at, [half[at][0], half[at][1] - 1]);
  await openScan(page);
  await choosePicture(page, await photoOf(page, inPen(puzzle, written)));
  await expect(page.getByText('Your own numbers: 12')).toBeVisible();
  await tap(page, 'Check my work');
  await expect(page.getByText('One number is wrong.').first()).toBeVisible();
  await expectBoard(page, boardWith(written));
  await tap(page, 'Back');
  await tap(page, 'Start afresh');
  await expectBoard(page, puzzle);
});

test('going back to a scan keeps the moves made since', async ({ page }) => {
  const { name, index, answer } = puzzle.open[12];
  await openScan(page);
  await choosePicture(page, await photoOf(page, inPen(puzzle, half)));
  await tap(page, 'Continue here');
  await write(page, name, answer);
  await tap(page, 'Back');
  await tap(page, 'Continue here');
  await expectBoard(page, boardWith([...half, [index, answer]]));
});

test('a page that is solved is called right, and offers no help', async ({ page }) => {
  const all = puzzle.open.map(({ index, answer }) => [index, answer]);
  await openScan(page);
  await choosePicture(page, await photoOf(page, inPen(puzzle, all)));
  await expect(page.getByText('Every number is right.')).toBeVisible();
  await expect(button(page, 'Give me a hint')).toBeHidden();
});

test('a number written over another is asked about', async ({ page }) => {
  const { name, index, answer } = puzzle.open[12];
  await openScan(page);
  await choosePicture(page, await photoOf(page, inPen(puzzle, [...half, [index, 2], [index, 3]])));
  await expect(page.getByRole('heading', { name: `What did you write in ${name}?` })).toBeVisible();
  await expect(page.getByRole('img', { name: `${name} in the picture` })).toBeVisible();
  await tap(page, String(answer));
  await tap(page, 'Continue here');
  await expectBoard(page, boardWith([...half, [index, answer]]));
  await expect(page.locator('[data-hint]')).toHaveCount(0);
});

test('a question with seven keys fits a small screen', async ({ page }) => {
  const recipe = { width: 6, height: 6, level: 'easy', bigger: true };
  const { puzzle: big, solution } = Array.from(
    { length: 9 },
    (_, seed) => runJob('play', { type: 'generate', recipe, seed }).proper,
  ).find(({ solution }) => solution.includes(7));
  const [blotted, ...others] = solution.flatMap((answer, at) =>
    big.givens[at] ? [] : [[at, answer]],
  );
  const written = [...others.slice(0, 12), [blotted[0], 2], [blotted[0], 3]];
  await page.setViewportSize({ width: 320, height: 568 });
  await openScan(page);
  await choosePicture(page, await photoOf(page, inPen(big, written)));
  await expect(button(page, '7')).toBeInViewport({ ratio: 1 });
});

test('a reload keeps the reading, its answers and the moves made since', async ({ page }) => {
  const [{ name, index, answer }, next] = puzzle.open.slice(12);
  await openScan(page);
  await choosePicture(page, await photoOf(page, inPen(puzzle, [...half, [index, 2], [index, 3]])));
  await expect(page.getByRole('img', { name: `${name} in the picture` })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('img', { name: `${name} in the picture` })).toBeVisible();
  await tap(page, String(answer));
  await expect(page.getByText('Your own numbers: 13')).toBeVisible();
  await page.reload();
  await tap(page, 'Continue here');
  await write(page, next.name, next.answer);
  const played = boardWith([...half, [index, answer], [next.index, next.answer]]);
  await expectBoard(page, played);
  await page.reload();
  await tap(page, 'Back');
  await tap(page, 'Continue here');
  await expectBoard(page, played);

  await relaunch(page);
  await tap(page, 'Back');
  await addPuzzle(page, 'scan');
  await expect(button(page, 'Take a photo')).toBeVisible();
});

test('a page that is finished here counts no hint, and loses to a whole solve', async ({
  page,
  browser,
}) => {
  const written = puzzle.open.slice(1).map(({ index, answer }) => [index, answer]);
  await openScan(page);
  await choosePicture(page, await photoOf(page, inPen(puzzle, written)));
  await tap(page, 'Continue here');
  await tap(page, 'Finish');
  await expect(page.getByText('without hints, begun elsewhere')).toBeVisible();

  await tap(page, 'Challenge a friend');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const friend = await browser.newPage();
  await friend.goto((await clipboard(page)).match(/http\S+$/)[0]);
  const rule = friend.getByText('A whole solve beats one that was begun elsewhere.');
  await expect(rule).toBeVisible();
  await tap(friend, 'Hint');
  await tap(friend, 'Close');
  await fill(friend, puzzle.open);
  await expect(friend.getByRole('heading', { name: 'You won', exact: true })).toBeVisible();
  await expect(rule).toBeVisible();
  await friend.close();
});

test('copied numbers are no clues, and last through Back, Compare and Hint', async ({ page }) => {
  const [{ name, index, answer }] = puzzle.open;
  const copied = { givens: puzzle.givens.with(index, answer) };
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed(puzzle)));
  await tap(page, 'Compare, or add my numbers');
  await expect(page.getByRole('heading', { name: 'Your scan' })).toBeVisible();
  await expect(button(page, 'My number')).toHaveAttribute('aria-pressed', 'true');
  await write(page, name, answer);
  await expectBoard(page, copied);
  await tap(page, 'Back');
  await tap(page, 'Compare with the picture');
  await expectBoard(page, copied);
  await tap(page, 'Done');
  await expect(page.locator('main svg text:not(.clue)')).toHaveText(String(answer));
  await tap(page, 'Give me a hint');
  await expect(button(page, 'Pause')).toBeVisible();
  await expectBoard(page, copied);
  const warning = page.getByText('replace those that you had here');
  await expect(warning).toHaveCount(0);

  const next = puzzle.open[12];
  await tap(page, 'Close');
  await write(page, next.name, next.answer);
  await tap(page, 'Back');
  await tap(page, 'Another picture');
  await choosePicture(page, await photoOf(page, inPen(puzzle, half)));
  await tap(page, 'Give me a hint');
  await expect(warning).toBeVisible();
  await tap(page, 'Undo');
  await expectBoard(page, { givens: copied.givens.with(next.index, next.answer) });
});

test('after a reload, the editor goes on with my numbers over the photo', async ({ page }) => {
  const [{ name, index, answer }] = puzzle.open;
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed(puzzle)));
  await tap(page, 'Compare, or add my numbers');
  await write(page, name, answer);
  await expectBoard(page, { givens: puzzle.givens.with(index, answer) });
  await page.reload();
  await expect(button(page, 'My number')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('main svg image')).toHaveAttribute('href', /^data:image\/jpeg/);
  await page.getByRole('gridcell').nth(puzzle.givens.findIndex(Boolean)).tap();
  await tap(page, '1');
  await expect(page.getByText('held a clue. Undo brings it back.')).toBeVisible();
});
