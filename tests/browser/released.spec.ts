import { released, releasedBoard } from '../released';
import { expectGames } from './support/home';
import { expect, numbers, tap, test } from './support/player';
import { backupFile, chooseBackup } from './support/saves';

test.use({ timezoneId: 'Europe/Amsterdam' });
test.beforeEach(({ page }) => page.clock.setFixedTime(released.now.epochMs));

async function expectThePlayer(page) {
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByText('2 days in a row')).toBeVisible();
  await expectGames(page, 2);
  await page.getByRole('button', { name: /^Continue/ }).tap();
  await expect.poll(() => numbers(page)).toEqual(releasedBoard);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

test('the database of the first release opens whole, also once it is rewritten', async ({
  page,
}) => {
  // A page of the same site on which the game does not run.
  await page.goto('./manifest.json');
  await page.evaluate(async (records) => {
    const opening = indexedDB.open('suguru', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('records', { keyPath: 'key' });
      for (const [key, text] of Object.entries(records))
        store.put({ key, main: text, spare: text });
      opening.result.createObjectStore('set-aside', { autoIncrement: true });
      opening.result.createObjectStore('meta').put(4321, 'revision');
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, released.records);

  await page.goto('./');
  await expectThePlayer(page);
  await page.reload();
  await tap(page, 'Back');
  await expectThePlayer(page);
});

test('a backup of the first release opens whole', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'Settings');
  await chooseBackup(page, backupFile(released.backup));
  await expect(page.getByRole('dialog')).toContainText('106 solved puzzles are added.');
  await tap(page, 'Import the backup');
  await expect(page.getByRole('status')).toContainText('has been imported');
  await tap(page, 'Back');
  await expectThePlayer(page);
});

test('a solve of the first release keeps its summary as its Review', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'Settings');
  await chooseBackup(page, backupFile(released.backup));
  await tap(page, 'Import the backup');
  await expect(page.getByRole('status')).toContainText('has been imported');
  await tap(page, 'Back');
  await tap(page, 'My record');
  await tap(page, 'Show more');
  await page
    .getByRole('button', { name: /^Daily of .* without hints/ })
    .first()
    .tap();
  await tap(page, 'Review');
  await expect(page.getByRole('listitem').first()).toContainText(/Hidden single\s+found unaided/);
});

test('the links of the first release open, with the time to beat', async ({ page }) => {
  const { puzzle, code, challengeCode, seconds } = released.links;
  await page.goto(`./#p=${code}`);
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
  await page.goto(`./#p=${challengeCode}`);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  await expect(page.getByText(time).first()).toBeVisible();
});
