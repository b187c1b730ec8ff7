import { devices } from '@playwright/test';
import { button, expect, fill, knownPuzzle, openPuzzle, solved, tap, test } from './support/player';
import { chooseBackup } from './support/saves';

const puzzle = knownPuzzle(6, 'easy');
const card = (page) => page.getByRole('button', { name: /^Keep your games/ });

async function solveOne(page) {
  await page.clock.setFixedTime('2026-12-21T12:00Z');
  await openPuzzle(page, puzzle);
  await fill(page, puzzle.open);
  await expect(solved(page)).toBeVisible();
  await tap(page, 'Back');
}

test.describe('in Safari on an iPhone', () => {
  const { userAgent } = devices['iPhone 13'];
  test.use({ userAgent });

  test('a solver is led to the home screen, and arrives with the solve', async ({
    page,
    browser,
  }) => {
    // Safari's promise does not hold.
    await page.addInitScript(() => (navigator.storage.persisted = async () => true));
    await solveOne(page);
    await expect(card(page)).toContainText('erases your games after a week');
    await card(page).tap();
    await expect(page.getByText('“Add to Home Screen”')).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Export')]);
    await tap(page, 'Back');
    await button(page, 'New puzzle').waitFor();
    await expect(card(page)).toBeHidden();
    await tap(page, 'Settings');
    await expect(page.getByText(/Last backup: (21 December|December 21)/)).toBeVisible();
    await expect(page.getByText('erases your games after a week')).toBeVisible();

    // The game on the home screen has storage of its own.
    const installed = await browser.newPage({ userAgent });
    await installed.addInitScript(() => {
      const { matchMedia } = window;
      window.matchMedia = (query) => matchMedia(query.includes('standalone') ? 'all' : query);
    });
    await installed.goto('./');
    await tap(installed, 'I have played before');
    await chooseBackup(installed, await download.path());
    await expect(installed.getByText('One solved puzzle is added')).toBeVisible();
    await tap(installed, 'Import the backup');
    await expect(installed.getByText('The backup has been imported')).toBeVisible();
    await tap(installed, 'Back');
    await button(installed, 'New puzzle').waitFor();
    await expect(card(installed).or(button(installed, 'I have played before'))).toBeHidden();
    await tap(installed, 'Settings');
    await expect(installed.getByText('Your games stay on this device')).toBeVisible();
    await installed.close();
  });
});

test('the warning can be put off for a month, and ends once storage is persistent', async ({
  page,
}) => {
  await solveOne(page);
  await card(page).tap();
  await tap(page, 'Remind me in a month');
  await page.reload();
  await tap(page, 'Settings');
  await expect(page.getByText('No backup has been made here yet')).toBeVisible();
  await expect(page.getByText('may erase your games to make room')).toBeVisible();
  await tap(page, 'Back');
  await button(page, 'New puzzle').waitFor();
  await expect(card(page)).toBeHidden();

  await page.clock.setFixedTime('2027-01-21T12:00Z');
  await page.reload();
  await expect(card(page)).toBeVisible();

  await page.addInitScript(() => (navigator.storage.persisted = async () => true));
  await page.reload();
  await tap(page, 'Settings');
  await expect(page.getByText('Your games stay on this device')).toBeVisible();
  await tap(page, 'Back');
  await button(page, 'New puzzle').waitFor();
  await expect(card(page)).toBeHidden();
});
