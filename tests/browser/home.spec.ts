import type { Locator } from '@playwright/test';
import { button, expect, fill, knownPuzzle, openPuzzle, tap, test } from './support/player';

const puzzle = knownPuzzle(6, 'medium');

test('the four places are one tap apart, and Back leads to Today', async ({ page }) => {
  const title = page.getByRole('heading', { level: 1 });
  await page.goto('./');
  for (const place of ['My games', 'Learn', 'My record']) {
    await tap(page, place);
    await expect(title).toHaveText(place);
    await expect(button(page, place)).toHaveAttribute('aria-current', 'page');
  }
  await page.reload();
  await expect(title).toHaveText('My record');
  await page.goBack();
  await expect(title).toHaveText('Suguru');
  await tap(page, 'Add a puzzle');
  await expect(page.getByRole('dialog').locator('b')).toHaveText([/^Scan/, /^Open/, /^Draw/]);
});

test('a game whose clock stands still shows no number, and a hidden timer no time', async ({
  page,
}) => {
  const drawnNumbers = page.locator('main svg text');
  await openPuzzle(page, puzzle);
  await fill(page, puzzle.open.slice(0, 3));
  await tap(page, 'Back');
  await expect(page.getByRole('button', { name: /^Continue/ })).toContainText(/filled · 0:\d\d/);
  await expect(drawnNumbers).toHaveCount(0);
  await tap(page, 'Settings');
  await page.getByRole('switch', { name: 'Show the timer' }).tap();
  await tap(page, 'Back');
  await expect(page.getByRole('button', { name: /^Continue/ })).toHaveText(/% filled$/);
  await tap(page, 'My games');
  await expect(page.getByRole('listitem')).toHaveText(/% filled\s*$/);
  await expect(drawnNumbers).toHaveCount(0);
});

test('a message lies beneath the top bar', async ({ page }) => {
  const boxOf = (element: Locator) => element.evaluate((e) => e.getBoundingClientRect());
  await page.goto('./#p=damaged');
  const message = await boxOf(page.getByText(/link/));
  expect(message.top).toBeGreaterThanOrEqual((await boxOf(button(page, 'Settings'))).bottom);
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('the Daily, a game, the coach’s card and all four places are in view', async ({ page }) => {
    await openPuzzle(page, puzzle);
    await fill(page, puzzle.open.slice(0, 3));
    await tap(page, 'Back');
    await page.getByText('Next for you').waitFor();
    await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
    for (const control of await page.getByRole('button').all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
  });
});
