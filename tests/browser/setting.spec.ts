import type { Page } from '@playwright/test';
import { finding, stroke } from './support/drawing';
import { addPuzzle } from './support/home';
import { imported } from './support/links';
import {
  answersOnScreen,
  boardLabels,
  button,
  cell,
  clipboard,
  expect,
  fill,
  openPuzzle,
  relaunch,
  solved,
  tap,
  test,
  write,
} from './support/player';

const option = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const cells = (page: Page) => page.getByRole('gridcell');
const chooser = (page: Page) => page.getByRole('button', { name: /^Size and level/ });
const holesOf = ({ regions }: { regions: number[] }) =>
  regions.flatMap((region, at) => (region < 0 ? [at] : []));

/** No numbers fit these regions. */
const UNFILLABLE = {
  width: 4,
  height: 3,
  regions: [0, 0, 1, 1, 2, 2, 1, 1, 3, 3, 3, 1],
  givens: Array(12).fill(0),
};

async function sharedDraft(page: Page) {
  await tap(page, 'Share');
  await page.getByText('Link copied.').waitFor();
  await tap(page, 'Close');
  return imported(await clipboard(page)).proper;
}

test('a shape is remembered, the next puzzle has it too, and its times stand apart', async ({
  page,
}) => {
  await page.goto('./');
  await chooser(page).tap();
  await option(page, 'Diamond').tap();
  await tap(page, 'Start');
  await cells(page).first().waitFor();
  const count = await cells(page).count();
  await expect(cell(page, 'A1')).toHaveCount(0);
  await fill(
    page,
    (await answersOnScreen(page)).filter(({ answer }) => answer > 0),
  );
  await expect(solved(page)).toBeVisible();
  await tap(page, 'New puzzle');
  await expect(solved(page)).toBeHidden();
  await expect(cells(page)).toHaveCount(count);

  await relaunch(page);
  await tap(page, 'Back');
  await expect(chooser(page)).toHaveText(/Diamond \d+×\d+ · Easy/);
  await tap(page, 'My record');
  await expect(page.getByRole('heading', { name: `(${count} cells) · Easy` })).toBeVisible();
});

test('any width and height can be chosen', async ({ page }) => {
  await page.goto('./');
  await chooser(page).tap();
  await option(page, 'Another size').tap();
  await page.getByRole('slider', { name: 'Columns' }).fill('13');
  await tap(page, 'Rows: one fewer');
  await tap(page, 'Start');
  await expect(cells(page)).toHaveCount(13 * 5);
  await relaunch(page);
  await tap(page, 'Back');
  await chooser(page).tap();
  await expect(option(page, 'Another size')).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Columns' })).toHaveValue('13');
});

test('holes, a region and a clue are completed, again after a reload, and undone', async ({
  page,
}) => {
  await page.goto('./');
  await addPuzzle(page, 'editor');
  await tap(page, 'Cut out');
  await stroke(page, ['A1', 'C1']);
  await cell(page, 'F6').tap();
  await cell(page, 'C1').tap();
  await tap(page, 'Done');
  await stroke(page, ['B3', 'D3', 'D4', 'C4']);
  await write(page, 'C3', 4);
  await expect(cell(page, 'C3')).toHaveAttribute('data-value', '4');
  const drawn = await boardLabels(page);

  await tap(page, 'Complete');
  await option(page, 'Hard').tap();
  await tap(page, 'Complete it');
  await expect(finding(page)).toHaveText('One solution. Level: Hard.');
  const [first, labels] = [await sharedDraft(page), await boardLabels(page)];
  await page.reload();
  await expect(finding(page)).toHaveText('One solution. Level: Hard.');
  await tap(page, 'Another');
  await expect.poll(() => boardLabels(page)).not.toEqual(labels);
  const second = await sharedDraft(page);
  for (const { puzzle, level } of [first, second]) {
    const region = puzzle.regions.flatMap((it, at) => (it === puzzle.regions[14] ? [at] : []));
    expect([holesOf(puzzle), region, puzzle.givens[14], level]).toEqual([
      [0, 1, 35],
      [13, 14, 15, 20, 21],
      4,
      'hard',
    ]);
  }

  await tap(page, 'Save to My puzzles');
  await tap(page, 'Save');
  await tap(page, 'Undo');
  await expect.poll(() => boardLabels(page)).toEqual(labels);
  await tap(page, 'Undo');
  await expect.poll(() => boardLabels(page)).toEqual(drawn);
  await relaunch(page);
  await tap(page, 'My games');
  await page.getByRole('button', { name: /^My puzzles/ }).tap();
  await expect(page.getByRole('listitem')).toContainText('6×6 (33 cells) · Hard');
});

test('a layout that cannot be filled is mended, and a level out of reach is said', async ({
  page,
}) => {
  await openPuzzle(page, UNFILLABLE);
  await tap(page, 'Complete');
  await option(page, 'Master').tap();
  await tap(page, 'Complete it');
  await expect(finding(page)).toHaveText(/^No numbers fit the hatched cells. They do if/);
  await tap(page, 'Change');
  await expect(finding(page)).toHaveText(/^Master was not reached/);
  await expect(button(page, 'Play')).toBeHidden();
  const nearest = /nearest is (\w+)/.exec(await finding(page).innerText())?.[1] ?? '';
  await tap(page, `Take ${nearest}`);
  await expect(finding(page)).toHaveText(`One solution. Level: ${nearest}.`);
  await expect(option(page, nearest)).toBeChecked();
});

test('a draft that is a puzzle already says why completing changes nothing', async ({ page }) => {
  await openPuzzle(page, UNFILLABLE);
  await tap(page, 'Complete');
  await tap(page, 'Complete it');
  await tap(page, 'Change');
  await expect(finding(page)).toHaveText('One solution. Level: Easy.');
  const clue = page.locator('[role=gridcell]:not([data-value=""])').first();
  const [name, digit] = [
    await clue.getAttribute('data-cell'),
    await clue.getAttribute('data-value'),
  ];
  await clue.tap();
  await tap(page, 'Erase');
  await expect(cell(page, name)).toHaveAttribute('data-value', '');
  await tap(page, digit);
  await tap(page, 'Complete');
  await tap(page, 'Complete it');
  await expect(finding(page)).toHaveText(/^Your clues already make this puzzle/);
});
