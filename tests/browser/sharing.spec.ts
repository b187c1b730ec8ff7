import { devices } from '@playwright/test';
import { challengeOn, codeOf } from './support/links';
import {
  cell,
  clipboard,
  expect,
  fill,
  fromMore,
  knownPuzzle,
  numbers,
  openPuzzle,
  solved,
  tap,
  test,
} from './support/player';

const puzzle = knownPuzzle(6, 'easy');

async function numberOn(page) {
  await tap(page, 'More');
  const number = await page
    .getByRole('dialog')
    .getByText(/^No\. /)
    .textContent();
  await tap(page, 'Close');
  return number;
}

test('Share copies a link that gives a friend the very same grid', async ({ page, browser }) => {
  await page.goto('./');
  await tap(page, 'New puzzle');
  await fromMore(page, 'Share');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const friend = await browser.newPage();
  await friend.goto(await clipboard(page));
  await expect.poll(() => numbers(friend)).toEqual(await numbers(page));
  expect(await numberOn(friend)).toBe(await numberOn(page));
  await friend.close();
});

test('a damaged link changes nothing, and a good one resumes its game', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const [{ name, answer }] = puzzle.open;
  await fill(page, [{ name, answer }]);
  await page.goto(`./#p=${codeOf(puzzle).slice(0, -1)}`);
  await expect(page.getByText(/damaged/)).toBeVisible();
  await expect(cell(page, name)).toHaveAttribute('data-value', `${answer}`);

  await openPuzzle(page, knownPuzzle(8, 'easy'));
  await page.goto(`./#p=${codeOf(puzzle)}`);
  await expect(page.getByRole('gridcell')).toHaveCount(36);
  await expect(cell(page, name)).toHaveAttribute('data-value', `${answer}`);
});

test('a challenge shows the time to beat, and then both results', async ({ page, browser }) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'Hint');
  await tap(page, 'Close');
  await fill(page, puzzle.open);
  await tap(page, 'Challenge a friend');
  await expect(page.getByText('Link copied.')).toBeVisible();
  await tap(page, 'Close');
  const [, time, link] = (await clipboard(page)).match(
    / in (\d+:\d\d), with one hint\. .* (http\S+)$/,
  );

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByText(`To beat: ${time}, with one hint`)).toBeVisible();
  expect(await numbers(friend)).toEqual(puzzle.givens);
  expect(await numberOn(friend)).toBe(await numberOn(page));
  await fill(friend, puzzle.open);
  await expect(solved(friend)).toBeVisible();
  await expect(friend.getByRole('heading', { name: 'You won with one hint fewer' })).toBeVisible();
  await expect(friend.getByRole('definition')).toHaveText([
    /without hints/,
    `${time} with one hint`,
  ]);
  await friend.close();
});

test('the loser gets no trophy, and the answer compares at once', async ({ page, browser }) => {
  const other = await browser.newPage();
  await other.goto(`${test.info().project.use.baseURL}#p=${challengeOn(puzzle, 600)}`);
  await expect(other.getByText('To beat: 10:00')).toBeVisible();
  await other.goto(`${test.info().project.use.baseURL}#p=${challengeOn(puzzle, 700)}`);
  await expect(other.getByText('Another challenge: 11:40')).toBeVisible();
  await expect(other.getByText('To beat: 10:00')).toBeVisible();
  await tap(other, 'Hint');
  await tap(other, 'Close');
  await fill(other, puzzle.open);
  await expect(other.getByText('Your friend won with one hint fewer')).toBeVisible();
  await expect(other.getByRole('term').filter({ has: other.locator('svg') })).toHaveText(
    'Your friend',
  );
  await tap(other, 'Send result back');
  const message = await other.getByText(/You win this one/).textContent();
  const backdrop = await other
    .getByRole('dialog')
    .evaluate((sheet) => getComputedStyle(sheet, '::backdrop').backgroundColor);
  expect(backdrop, 'the solved board is hidden').toMatch(/^rgb\(/);
  const answer = message.split(' ').at(-1);
  await other.goto(answer);
  await expect(other.getByText('That link carries your own result.')).toBeVisible();
  await other.close();

  await openPuzzle(page, puzzle);
  await fill(page, puzzle.open);
  await tap(page, 'New puzzle');
  await page.goto(answer);
  await expect(page.getByText('You won with one hint fewer')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await expect(page.getByText('Your friend has replied to your challenge.')).toBeVisible();
});

test.describe(() => {
  test.use({ userAgent: devices['Pixel 7'].userAgent });

  test('“Open in the app” keeps the time to beat', async ({ page }) => {
    const code = challengeOn(puzzle, 90);
    await page.goto(`./#p=${code}`);
    await expect(page.getByRole('link', { name: 'Open in the app' })).toHaveAttribute(
      'href',
      new RegExp(code),
    );
  });
});
