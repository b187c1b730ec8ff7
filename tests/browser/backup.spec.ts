import { released } from '../released';
import { expectGames } from './support/home';
import {
  boardLabels,
  button,
  expect,
  fill,
  fromMore,
  knownPuzzle,
  numbers,
  openPuzzle,
  relaunch,
  tap,
  test,
} from './support/player';
import { backupFile, chooseBackup, storedRecords } from './support/saves';

const [first, second] = [knownPuzzle(6, 'easy'), knownPuzzle(6, 'medium')];

async function openSettings(page) {
  await page.goto('./');
  await tap(page, 'Settings');
}

const changes = (page) => page.getByRole('dialog').getByRole('listitem');

test('a backup carries everything to another device, once', async ({ page, browser }) => {
  await openPuzzle(page, first);
  await fill(page, first.open);
  await openPuzzle(page, second);
  await fromMore(page, 'Auto-notes');
  await expect(button(page, 'Undo')).toBeEnabled();
  const board = await boardLabels(page);
  await tap(page, 'Back');
  await tap(page, 'Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Export')]);

  const device = await browser.newPage();
  const status = device.getByRole('status');
  await openSettings(device);
  await chooseBackup(device, backupFile('milk'));
  await expect(status).toContainText('not a Suguru backup');
  await chooseBackup(device, await download.path());
  await expect(changes(device)).toHaveText([
    'One solved puzzle is added.',
    /^One game in progress is added.\s+6×6 · Medium · No. \d{4}-\d{4}$/,
  ]);
  await tap(device, 'Import the backup');
  await expect(status).toContainText('has been imported');
  await chooseBackup(device, await download.path());
  await expect(status).toContainText('is here already');

  await relaunch(device);
  await expect.poll(() => boardLabels(device)).toEqual(board);
  await device.close();
});

test('an import asks first, asks about settings, and can be undone', async ({ page }) => {
  const theme = page.locator('html');
  const takeSettings = page.getByRole('switch', { name: 'Take its settings too' });
  const keys = async () => (await storedRecords(page)).map(({ key }) => key);
  await openSettings(page);
  await page.getByRole('switch', { name: 'Number first' }).tap();
  await chooseBackup(page, backupFile(released.backup));
  await expect(takeSettings).not.toBeChecked();
  await expect(takeSettings).toContainText('Theme');
  await tap(page, 'Close');
  expect(await keys()).toEqual(['profile']);

  await chooseBackup(page, backupFile(released.backup));
  await takeSettings.tap();
  await tap(page, 'Import the backup');
  await expect(page.getByRole('status')).toContainText('has been imported');
  await expect(theme).toHaveAttribute('data-theme', 'dark');

  await page.reload();
  await tap(page, 'Back');
  await expectGames(page, 2);
  await tap(page, 'Settings');
  await tap(page, 'Undo the import');
  await expect(page.getByRole('status')).toContainText('has been undone');
  await expect(theme).toHaveAttribute('data-theme', 'light');
  await expect(page.getByRole('switch', { name: 'Number first' })).toBeChecked();
  expect((await keys()).filter((key) => /^(game|solves)-/.test(key))).toEqual([]);
});

test('an import that cannot be stored says so, and changes nothing', async ({ page }) => {
  await openPuzzle(page, first);
  await tap(page, 'Back');
  await tap(page, 'Settings');
  await chooseBackup(page, backupFile(released.backup));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await tap(page, 'Import the backup');
  await expect(page.getByRole('status')).toContainText('was not imported');
  await expect(button(page, 'Undo the import')).toBeHidden();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await relaunch(page);
  await expect.poll(() => numbers(page)).toEqual(first.givens);
});

test('four settings that are switched in one instant are all kept', async ({ page }) => {
  const states = (switches) => switches.slice(0, 4).map((one) => one.ariaChecked === 'true');
  await openSettings(page);
  const switches = page.getByRole('switch');
  await switches.nth(3).waitFor();
  const flipped = (await switches.evaluateAll(states)).map((on) => !on);
  await switches.evaluateAll((all) => all.slice(0, 4).forEach((one) => one.click()));
  await expect.poll(() => switches.evaluateAll(states)).toEqual(flipped);
  await page.reload();
  await expect.poll(() => switches.evaluateAll(states)).toEqual(flipped);
});
