import {
  button,
  cell,
  expect,
  fill,
  fromMore,
  knownPuzzle,
  numbers,
  openPuzzle,
  solved,
  tap,
  test,
} from './support/player';

const puzzle = knownPuzzle(8, 'easy');
const openIn = (region) => puzzle.open.filter(({ index }) => puzzle.regions[index] === region);
const [last, ...mates] = puzzle.regions.map(openIn).find((open) => open.length > 2);
const expectValue = (page, value) =>
  expect(cell(page, last.name)).toHaveAttribute('data-value', `${value}`);

for (const notes of [false, true]) {
  test(`one tap fills a last cell, and a key does no harm: Notes ${notes}`, async ({ page }) => {
    await openPuzzle(page, puzzle);
    await fill(page, mates);
    if (notes) await tap(page, 'Notes');
    await cell(page, last.name).tap();
    await expectValue(page, last.answer);
    await tap(page, last.answer);
    await expectValue(page, last.answer);
    await tap(page, 'Undo');
    await expectValue(page, '');
    await cell(page, last.name).tap();
    await tap(page, mates[0].answer);
    await expectValue(page, mates[0].answer);
  });
}

test('a setting switches quick fill off', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await fill(page, mates);
  await fromMore(page, 'Settings');
  await page.getByRole('switch', { name: 'Quick fill' }).tap();
  await tap(page, 'Back');
  await cell(page, last.name).tap();
  await expect(cell(page, last.name)).toHaveAttribute('aria-selected', 'true');
  await expectValue(page, '');
});

test('the last note fills its cell, and Finish writes what quick fills would', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await fromMore(page, 'Auto-notes');
  const lone = page.getByRole('gridcell', { name: /, note \d,/ }).first();
  const name = await lone.getAttribute('data-cell');
  const { answer } = puzzle.open.find((open) => open.name === name);
  await cell(page, name).tap();
  await expect(cell(page, name)).toHaveAttribute('data-value', `${answer}`);

  for (const open of puzzle.open) {
    if (await button(page, 'Finish').count()) break;
    await fill(page, [open]);
  }
  const left = (await numbers(page)).filter((number) => !number).length;
  expect(left).toBeGreaterThan(5);
  expect(left).toBeLessThanOrEqual(puzzle.open.length / 2);
  await tap(page, 'Finish');
  await expect(solved(page)).toHaveAccessibleDescription(/without hints/);
  expect(await numbers(page)).toEqual(puzzle.solution);
});
