import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { expectAccessible, expectFits } from './support/audit';
import { finding } from './support/drawing';
import { codeOf } from './support/links';
import {
  button,
  clipboard,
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

const [SMALL, LARGE] = [knownPuzzle(6, 'easy'), knownPuzzle(10, 'hard')];

const row = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name} `) });
const names = (page: Page) => page.getByRole('listitem').locator('b');

async function name(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Name' }).fill(text);
  await tap(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function openShelf(page: Page) {
  await relaunch(page);
  await button(page, 'My games').or(button(page, 'Back')).waitFor();
  if (await button(page, 'Back').isVisible()) await tap(page, 'Back');
  await tap(page, 'My games');
  await row(page, 'My puzzles').tap();
}

test.beforeEach(async ({ page }) => {
  for (const [puzzle, text] of [
    [SMALL, 'Week 10'],
    [LARGE, 'Week 2'],
  ] as const) {
    await openPuzzle(page, puzzle);
    await fromMore(page, 'Save to My puzzles');
    await name(page, text);
  }
  await openShelf(page);
  await expect(names(page)).toHaveText(['Week 2', 'Week 10']);
});

test('a kept puzzle is renamed, removed and brought back, shared, edited and played', async ({
  page,
}) => {
  await row(page, 'Week 10').tap();
  await expectFits(page);
  await expectAccessible(page);
  await tap(page, 'Rename');
  await name(page, 'Class <b>4</b>');
  await row(page, 'Class').tap();
  await tap(page, 'Remove');
  await expect(names(page)).toHaveText(['Week 2']);
  await tap(page, 'Undo');
  await expect(names(page)).toHaveText(['Class <b>4</b>', 'Week 2']);

  await row(page, 'Class').tap();
  await tap(page, 'Share');
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await clipboard(page)).toContain(codeOf(SMALL));
  await tap(page, 'Close');
  await row(page, 'Class').tap();
  await tap(page, 'Edit a copy');
  await expect(finding(page)).toHaveText('One solution. Level: Easy.');
  await tap(page, 'Back');
  await row(page, 'Class').tap();
  await tap(page, 'Play');
  await expect.poll(() => numbers(page)).toEqual(SMALL.givens);

  await fill(page, SMALL.open);
  await openShelf(page);
  await row(page, 'Class').tap();
  await tap(page, 'Play');
  await tap(page, 'Save to My puzzles');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Class <b>4</b>');
});

test('a booklet has the chosen puzzles in the order of the taps', async ({ page }) => {
  await tap(page, 'Booklet');
  await expect(button(page, 'Print (0)')).toBeDisabled();
  await row(page, 'Week 2').tap();
  await row(page, 'Week 10').tap();
  await expectFits(page);
  await expectAccessible(page);
  await tap(page, 'Print (2)');
  await expect(page.getByRole('radio', { name: 'These puzzles' })).toBeChecked();
  await page.getByRole('textbox', { name: 'Title' }).fill('Spring term');
  await page.reload();
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save PDF')]);
  const text = execFileSync('pdftotext', ['-raw', await file.path(), '-'], { encoding: 'utf8' });
  expect(text).toContain('Spring term');
  expect([...new Set(text.match(/\d+×\d+/g))]).toEqual(['10×10', '6×6']);
  expect(text.match(/\d\. Week \d+/g)).toEqual(['1. Week 2', '2. Week 10']);
});
