import type { Page } from '@playwright/test';
import { button, cell, expect, numbers, tap, test, write } from './support/player';
import { inOrder, puzzle, slipped, solveWithSetbacks, wrongDigit } from './support/setbacks';

const words = (page: Page) => page.getByRole('status');
const card = (page: Page) => page.getByRole('button', { name: /^Next for you/ });
const filled = async (page: Page) => (await numbers(page)).filter(Boolean).length;
const CLUES = puzzle.givens.filter(Boolean).length;

test('Review replays a game, and each key moment asks before it tells', async ({ page }) => {
  const [first, second] = inOrder;
  await solveWithSetbacks(page);
  await tap(page, 'Review');
  await expect(words(page)).toContainText('Slide along the line');
  expect(await numbers(page)).toEqual(puzzle.givens);
  await tap(page, 'Next step');
  await expect(words(page)).toContainText(new RegExp(`${first.answer} in ${first.name}: \\w`));
  const line = page.getByRole('slider');
  await line.fill('60000');
  await expect.poll(() => filled(page)).toBe(CLUES + 1);
  await line.press('End');
  await expect.poll(() => numbers(page)).toEqual(puzzle.solution);

  await page.getByRole('button', { name: /^Stuck for 1:3/ }).tap();
  await tap(page, 'Try again');
  expect(await filled(page)).toBe(CLUES + 1);
  await write(page, slipped.name, wrongDigit);
  await expect(words(page)).toContainText(slipped.name);
  await write(page, second.name, second.answer);
  await expect(words(page)).toContainText('That’s it.');
  await tap(page, 'Done');

  await page.getByRole('button', { name: `A wrong ${wrongDigit} in ${slipped.name}` }).tap();
  await expect(cell(page, slipped.name)).toHaveAccessibleName(/mistake/);
  await page.reload();
  await tap(page, 'Show me');
  await expect(words(page)).toContainText('Why is this wrong?');
  await tap(page, 'Previous step');
  await expect(words(page)).toContainText(/single|last cell/);
});

test('a solve counts in Learn and My record, and its moment returns days later', async ({
  page,
}) => {
  await solveWithSetbacks(page);
  await tap(page, 'Back');
  await expect(card(page)).toContainText('Play: Easy');
  await tap(page, 'Learn');
  await expect(page.getByRole('button', { name: 'Hidden single Found alone' })).toBeVisible();
  await tap(page, 'My record');
  await expect(page.getByRole('listitem').filter({ hasText: 'Hidden single' })).toContainText(
    'Found alone',
  );

  await page.clock.fastForward(4 * 86_400_000);
  await tap(page, 'Today');
  await expect(card(page)).toContainText('You were stuck here 4 days ago.');
  await card(page).tap();
  await tap(page, 'Show me');
  await tap(page, 'Done');
  await expect(card(page)).toContainText('Play: Easy');
});

test('a card can be skipped, and the next one starts a puzzle', async ({ page }) => {
  await page.goto('./');
  await expect(card(page)).toContainText('New to Suguru?');
  await tap(page, 'Skip this');
  await expect(card(page)).toContainText('A gentle one to begin with.');
  await page.reload();
  await card(page).tap();
  await expect(button(page, 'Hint')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Easy');
});
