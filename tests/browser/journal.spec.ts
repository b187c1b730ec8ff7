// What the game knows of the player's own work: in a merge, after a reload, and in a result.

import { released } from '../released';
import {
  button,
  cell,
  clipboard,
  expect,
  fill,
  fromMore,
  hurry,
  knownPuzzle,
  numbers,
  openPuzzle,
  relaunch,
  solved,
  tap,
  test,
  write,
} from './support/player';
import { backupFile, chooseBackup } from './support/saves';

const puzzle = knownPuzzle(6, 'medium');

test('copies of a game that have parted are both kept, and either can be opened', async ({
  page,
  browser,
}) => {
  const tablet = await browser.newPage();
  await openPuzzle(tablet, puzzle);
  await fill(tablet, puzzle.open.slice(-3));
  await expect(cell(tablet, puzzle.open.at(-1).name)).not.toHaveAttribute('data-value', '');
  const there = await numbers(tablet);
  await fromMore(tablet, 'Settings');
  const [download] = await Promise.all([tablet.waitForEvent('download'), tap(tablet, 'Export')]);

  await openPuzzle(page, puzzle);
  await fill(page, puzzle.open.slice(0, 1));
  await expect(button(page, 'Undo')).toBeEnabled();
  const here = await numbers(page);
  await fromMore(page, 'Settings');
  await chooseBackup(page, await download.path());
  await expect(page.getByRole('dialog')).toContainText(/went another way.*6×6 · Medium/s);
  await tap(page, 'Import the backup');
  await expect(page.getByRole('status')).toContainText('has been imported');
  await tablet.close();

  await relaunch(page);
  await expect.poll(() => numbers(page)).toEqual(here);
  for (const shown of [there, here]) {
    await tap(page, 'Compare');
    const marked = page.getByRole('dialog').locator('[fill="var(--cell-cause)"]').first();
    expect((await marked.getAttribute('d')).match(/M/g)).toHaveLength(4);
    await tap(page, 'Open this one');
    await expect.poll(() => numbers(page)).toEqual(shown);
  }
  await tap(page, 'Compare');
  await tap(page, 'Remove');
  await tap(page, 'Remove for good');
  await expect(button(page, 'Compare')).toBeHidden();
  expect(await numbers(page)).toEqual(here);
});

test('a refused import leaves the language alone, however slowly its own arrives', async ({
  page,
}) => {
  const backup = JSON.parse(released.backup);
  backup.settings.language = 'nl';
  await page.goto('./');
  await tap(page, 'Settings');
  await chooseBackup(page, backupFile(JSON.stringify(backup)));
  await button(page, 'Import the backup').waitFor();
  const held = [];
  await page.route('**/*.js', (route) => held.push(route));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await tap(page, 'Import the backup');
  await expect(page.getByText('was not imported')).toBeVisible();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await Promise.all(held.map((route) => route.continue()));
  await page.evaluate((url) => import(url), held[0].request().url());
  await tap(page, 'Back');
  await expect(button(page, 'Settings')).toBeVisible();
});

test('Check is still there after a reload, and the result and its challenge tell of it', async ({
  page,
}) => {
  const slip = puzzle.open.find(({ regionSize }) => regionSize > 1);
  await hurry(page);
  await openPuzzle(page, puzzle);
  await write(page, slip.name, slip.answer === 1 ? 2 : 1);
  await fromMore(page, 'Check');
  await expect(button(page, 'Why is this wrong?')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Why is this wrong?')).toBeVisible();

  await fill(page, puzzle.open);
  await expect(solved(page)).toBeVisible();
  await expect(page.getByText('without hints (used: Check)')).toBeVisible();
  await tap(page, 'Challenge a friend');
  await expect.poll(() => clipboard(page)).toContain('without hints (used: Check)');
});
