import type { Browser, Page } from '@playwright/test';
import { addPuzzle } from './support/home';
import { challengeOn } from './support/links';
import {
  boardLabels,
  button,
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
  write,
} from './support/player';

const puzzle = knownPuzzle(6, 'easy');
const [first, second, third, fourth] = puzzle.open;

async function otherDevice(browser: Browser, link: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(link);
  return page;
}

/** The link in the sheet that has just been opened, which is then closed. */
async function shownLink(page: Page): Promise<string> {
  const text = await page.getByRole('dialog').getByText(/#p=/).textContent();
  await tap(page, 'Close');
  return text!.split(' ').at(-1)!;
}

async function linkFrom(page: Page, control: string): Promise<string> {
  await fromMore(page, control);
  return shownLink(page);
}

const CONTINUE = 'Continue on another device';

test('a game goes to another device and back, and its result follows', async ({
  page,
  browser,
}) => {
  await openPuzzle(page, puzzle);
  await fill(page, [first, second]);
  await tap(page, 'Notes');
  await write(page, fourth.name, fourth.answer);
  await tap(page, 'Notes');
  const tablet = await otherDevice(browser, await linkFrom(page, CONTINUE));
  await expect(tablet.getByText('Your game goes on here.')).toBeVisible();
  expect(await boardLabels(tablet)).toEqual(await boardLabels(page));

  await fill(tablet, [third]);
  await page.goto(await linkFrom(tablet, CONTINUE));
  await expect(cell(page, third.name)).toHaveAttribute('data-value', `${third.answer}`);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await fill(page, puzzle.open.slice(3));
  await expect(solved(page)).toBeVisible();
  await tablet.goto(await linkFrom(page, CONTINUE));
  await expect(tablet.getByText('This result now counts here.')).toBeVisible();
  await expect(button(tablet, 'Play again')).toBeVisible();
  await tablet.close();
});

test('a screenshot of the QR code carries a 15×15 with all its notes', async ({
  page,
  browser,
}) => {
  const big = knownPuzzle(15, 'easy');
  await openPuzzle(page, big);
  await fill(page, big.open.slice(0, 2));
  await fromMore(page, 'Auto-notes');
  const labels = await boardLabels(page);
  await fromMore(page, CONTINUE);
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  const buffer = await page.screenshot({ animations: 'disabled' });

  const tablet = await otherDevice(browser, test.info().project.use.baseURL!);
  await addPuzzle(tablet, 'open');
  await tablet
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await expect(tablet.getByText('Your game goes on here.')).toBeVisible({ timeout: 60_000 });
  expect(await boardLabels(tablet)).toEqual(labels);
  await tablet.close();
});

test('a friend tries a move and sends it back, and taking it is help', async ({
  page,
  browser,
}) => {
  await openPuzzle(page, puzzle);
  await fill(page, [first]);
  const friend = await otherDevice(browser, await linkFrom(page, 'Ask a friend'));
  await expect.poll(() => numbers(friend)).toEqual(await numbers(page));
  await expect(button(friend, 'Undo')).toBeDisabled();
  await fill(friend, [second]);
  await expect(button(friend, 'Undo')).toBeEnabled();
  await friend.reload();
  await tap(friend, 'Send it back');
  await page.goto(await shownLink(friend));
  await friend.close();

  await expect(
    page.getByText(
      `One cell differs. Taking their board replaces yours and counts as a hint. ${second.name}`,
    ),
  ).toBeVisible();
  await page.reload();
  await expect(cell(page, second.name).first()).toHaveAttribute('data-value', `${second.answer}`);
  await expect(cell(page, second.name).last()).toHaveAttribute('data-value', '');
  await tap(page, 'Take it');
  await expect(page.getByRole('grid')).toHaveCount(1);
  await fill(page, puzzle.open.slice(2));
  await expect(page.getByText('with one hint')).toBeVisible();
});

test('a position of a puzzle that is begun asks first, and leaves that game be', async ({
  page,
  browser,
}) => {
  await openPuzzle(page, puzzle);
  await fill(page, [first]);
  await fromMore(page, 'Share');
  const asker = await otherDevice(browser, await clipboard(page));
  await fill(asker, [second, third]);
  const [link, own] = [await linkFrom(asker, 'Ask a friend'), await numbers(page)];
  const theirs = await numbers(asker);
  await asker.close();

  await page.goto(link);
  await expect(page.getByText('This link shows numbers')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await tap(page, 'Show the numbers');
  await expect.poll(() => numbers(page)).toEqual(theirs);
  await page.goto(link);
  await tap(page, 'Solve it myself first');
  await expect.poll(() => numbers(page)).toEqual(own);
});

test('names travel as text, and a reply is told from its challenge', async ({ page }) => {
  const name = '<b>Zoë</b> 太郎';
  const challenge = challengeOn(puzzle, 600, { name });
  await page.goto(`./#p=${challenge}`);
  await expect(page.getByText(`To beat: ${name}, 10:00`)).toBeVisible();
  await fromMore(page, 'Check');
  await fill(page, puzzle.open);
  await expect(page.getByRole('heading', { name: `You beat ${name} by` })).toBeVisible();
  await expect(page.getByRole('definition').first()).toContainText('without hints (used: Check)');
  await tap(page, 'Send result back');
  const unnamed = await page.getByText(/#p=/).textContent();
  await page.getByLabel('Your name').fill('Bo');
  await expect(page.getByText(/#p=/)).not.toHaveText(unnamed!);
  const reply = await shownLink(page);

  await tap(page, 'Back');
  await addPuzzle(page, 'open');
  await page.getByRole('textbox').fill(`Try suguru://p/${challenge}\nDone! ${reply}`);
  await tap(page, 'Open');
  await expect(page.getByRole('button', { name: `Challenge from ${name} 10:00` })).toBeVisible();
  await page.getByRole('button', { name: 'Reply from Bo' }).tap();
  await expect(page.getByText('That link carries your own result.')).toBeVisible();
});

test('my record has a tally for each friend, who can be renamed, merged and removed', async ({
  page,
}) => {
  await page.goto(`./#p=${challengeOn(puzzle, 600, { name: 'Ann' })}`);
  await fill(page, puzzle.open);
  for (const sender of [2, 3]) {
    await page.goto(`./#p=${challengeOn(puzzle, 0, { name: `Bo${sender}`, sender })}`);
    await expect(page.getByRole('term').last()).toHaveText(`Bo${sender}`);
  }
  await page.goto('about:blank');
  await page.goto('./');
  await tap(page, 'My record');
  const friend = (name: string) => page.getByRole('button', { name: new RegExp(`^${name} \\d`) });
  await expect(friend('Ann')).toContainText('1 won · 0 lost');

  await friend('Bo3').tap();
  await tap(page, 'Merge');
  await page.getByRole('radio', { name: 'Bo2' }).tap();
  await tap(page, 'Merge');
  await expect(friend('Bo3')).toHaveCount(0);
  await friend('Bo2').tap();
  await tap(page, 'Remove');
  await tap(page, 'Remove');
  await expect(friend('Bo2')).toHaveCount(0);

  await friend('Ann').tap();
  await page.getByLabel('Name', { exact: true }).fill('Aunt Ann');
  await expect(page.getByRole('heading', { name: 'Aunt Ann' })).toBeVisible();
  await tap(page, 'Rematch');
  await expect(page.getByRole('heading', { name: 'Easy · 6×6' })).toBeVisible();
  expect(await numbers(page)).not.toEqual(puzzle.givens);
});
