import {
  answersOnScreen,
  button,
  expect,
  fill,
  knownPuzzle,
  openPuzzle,
  solved,
  tap,
  test,
} from './support/player';

test.use({ timezoneId: 'Europe/Amsterdam' });

const [first, second] = [knownPuzzle(6, 'easy'), knownPuzzle(6, 'medium')];

async function solvedCounts(page) {
  await tap(page, 'My record');
  await page.getByText('Dailies in a row').waitFor();
  const counts = await page.locator('dt:text-is("Solved") + dd').allTextContents();
  await tap(page, 'Today');
  return counts;
}

test('a Daily finished just after midnight keeps the streak and leaves the new day', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-21T23:59:00+01:00');
  await page.goto('./');
  await page.getByRole('button', { name: 'Daily Monday · Easy' }).tap();
  const answers = await answersOnScreen(page);
  await page.clock.setFixedTime('2026-12-22T00:01:00+01:00');
  await fill(page, answers);
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await expect(page.getByText('New best time')).toHaveCount(0);

  await page.reload();
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await tap(page, 'Back');
  await expect(page.getByRole('button', { name: 'Daily Tuesday · Medium' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  expect(await solvedCounts(page)).toEqual(['1']);
  await tap(page, 'Calendar');
  await expect(page.getByLabel(/21 December, Easy, solved, \d+:\d\d without hints$/)).toBeVisible();
  await expect(page.getByLabel(/23 December/)).toBeDisabled();
  await page.getByLabel(/14 December, Easy, not played/).tap();
  await expect(page.getByRole('heading', { name: 'Daily · 14 Dec' })).toBeVisible();
  await tap(page, 'Back');
  await expect(page.getByLabel(/14 December, Easy, not played/)).toBeVisible();
});

test('two tabs keep each other’s games and stats', async ({ page, context }) => {
  const tab = await context.newPage();
  await openPuzzle(page, first);
  await openPuzzle(tab, second);
  await fill(tab, second.open.slice(0, 2));
  await page.bringToFront();
  await fill(page, first.open);
  await expect(solved(page)).toBeVisible();
  await tab.bringToFront();
  await fill(tab, second.open.slice(2));
  await expect(solved(tab)).toBeVisible();
  await page.bringToFront();
  await page.reload();
  await tap(page, 'Back');
  expect(await solvedCounts(page)).toEqual(['1', '1']);
});

test('a waiting game is resumed from the list, or deleted after a question', async ({ page }) => {
  await openPuzzle(page, first);
  await fill(page, first.open.slice(0, 3));
  await openPuzzle(page, second);
  await tap(page, 'Back');
  await tap(page, 'My games');
  await button(page, 'Delete this game').first().tap();
  await tap(page, 'Delete');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  const percent = Math.floor(300 / first.open.length);
  await page.getByRole('button', { name: `6×6 · Easy ${percent}% filled` }).tap();
  await fill(page, first.open.slice(3));
  await expect(solved(page)).toBeVisible();
});

test('the language and the theme can be chosen, and are remembered', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'Settings');
  await page.getByLabel('Dark').tap();
  await page.getByLabel('Nederlands').tap();
  await expect(page.getByRole('heading', { name: 'Instellingen' })).toBeVisible();
  await tap(page, 'Terug');
  await button(page, 'Kalender').waitFor();
  await page.reload();
  await expect(button(page, 'Nieuwe puzzel')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'nl');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(21, 24, 27)');
});
