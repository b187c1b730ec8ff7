import { addPuzzle } from './support/home';
import { finding, resize, stroke, strokesOf } from './support/drawing';
import { codeOf, imported } from './support/links';
import {
  boardLabels,
  button,
  cell,
  clipboard,
  expect,
  knownPuzzle,
  numbers,
  openPuzzle,
  solveByHints,
  tap,
  test,
  write,
} from './support/player';

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await addPuzzle(page, 'editor');
  await expect(finding(page)).toHaveText(/^Drag across the cells/);
});

const verdictOn = (puzzle) => imported(JSON.stringify(puzzle)).verdict;

/** A slip that breaks no rule on sight, so that only a search can find it. */
function quietSlip(puzzle) {
  const slips = puzzle.givens.flatMap((clue, index) =>
    clue ? [1, 2, 3, 4, 5].map((digit) => ({ index, digit })) : [],
  );
  return slips.find(({ index, digit }) => {
    const { fault } = verdictOn({ ...puzzle, givens: puzzle.givens.with(index, digit) }) ?? {};
    return fault?.type === 'wrong_clue';
  });
}

test('a puzzle is drawn, a wrong clue mended, and the rest solved by hints', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'medium');
  for (const names of strokesOf(puzzle)) await stroke(page, names);
  await expect(finding(page)).toHaveText(/The regions are complete/);

  const slip = quietSlip(puzzle);
  const slipped = puzzle.cells[slip.index].name;
  for (const [index, clue] of puzzle.givens.with(slip.index, slip.digit).entries()) {
    if (clue) await write(page, puzzle.cells[index].name, clue);
  }
  await expect(finding(page)).toHaveText(
    new RegExp(`^No solution. Check this clue: .* ${slipped}`),
  );
  await expect(button(page, 'Play')).toBeHidden();

  await tap(page, 'Yes, fix');
  await expect(finding(page)).toHaveText('One solution. Level: Medium.');
  await tap(page, 'Share');
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await clipboard(page)).toContain(`#p=${codeOf(puzzle)}`);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await tap(page, 'Close');
  await tap(page, 'Play');
  await button(page, 'Hint').waitFor();
  await solveByHints(page);
  expect(await numbers(page)).toEqual(puzzle.solution);
});

test('a draft survives a restart, with its history', async ({ page }) => {
  await resize(page, { width: 9, height: 7 });
  await stroke(page, ['A1', 'C1', 'C2']);
  await write(page, 'B1', 4);
  await expect(cell(page, 'B1')).toHaveAccessibleName('B1, clue 4, region 1 of 4 cells');
  const drawn = await boardLabels(page);
  await tap(page, 'Clear');
  await expect(cell(page, 'B1')).toHaveAccessibleName('B1, empty, in no region yet');

  await page.reload();
  await tap(page, 'Undo');
  await expect.poll(() => boardLabels(page)).toEqual(drawn);
  await expect(finding(page)).toHaveText('59 cells are in no region yet.');
});

test('clues that break a rule are marked at once, and a long stroke is refused', async ({
  page,
}) => {
  await stroke(page, ['A1', 'C1']);
  await write(page, 'A1', 4);
  await expect(finding(page)).toHaveText('The 4 in A1 is larger than its region.');
  await tap(page, 2);
  await write(page, 'C1', 2);
  await expect(finding(page)).toHaveText('The region of C1 already has its 2, in A1.');
  await tap(page, 'Erase');
  await write(page, 'B2', 2);
  await expect(finding(page)).toHaveText('The 2 in B2 touches the 2 in A1.');
  await expect(cell(page, 'A1')).toHaveAccessibleName(/mistake/);

  await stroke(page, ['A5', 'F5', 'F6', 'C6']);
  await expect(page.getByText('A region has at most 9 cells.')).toBeVisible();
  await expect(cell(page, 'A5')).toHaveAccessibleName(/in no region yet/);
});

test('a puzzle is entered with the keyboard alone', async ({ page }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('Tab Tab Enter');
  await page.getByRole('slider', { name: 'Columns' }).press('Home');
  await press('ArrowRight ArrowRight');
  await page.getByRole('slider', { name: 'Rows' }).press('Home');
  await press('ArrowRight');
  await button(page, 'Done').press('Enter');
  await expect(page.getByRole('gridcell')).toHaveCount(6);

  await press('ArrowDown d Space ArrowRight Space ArrowDown Space ArrowLeft Space');
  await expect(finding(page)).toHaveText('New region: A1, B1, B2 and A2.');
  await press('d Digit1 ArrowRight Digit3 ArrowRight d Space ArrowUp Space d');
  await expect(finding(page)).toHaveText(/^Several solutions, which differ in C1 and C2\./);
  await button(page, 'Show').press('Enter');
  await expect(cell(page, 'C2')).toBeFocused();
  await press('Digit2');
  await expect(finding(page)).toHaveText(/^One solution/);
  await press('Control+z');
  await expect(cell(page, 'C2')).toHaveAccessibleName('C2, empty, region 2 of 2 cells');
});

test('the size changes with a preset or Done, and not on closing', async ({ page }) => {
  await tap(page, 'Size: 6×6');
  await tap(page, 'Rows: one more');
  await tap(page, 'Close');
  await tap(page, 'Size: 6×6');
  await tap(page, '9×11');
  await expect(page.getByRole('gridcell')).toHaveCount(99);
  await tap(page, 'Undo');
  await expect(page.getByRole('gridcell')).toHaveCount(36);
});

test('cells that meet at a corner make no region, and Region mode writes no clue', async ({
  page,
}) => {
  await stroke(page, ['A1', 'C3']);
  await expect(page.getByText('The cells of a region join side to side')).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();

  await tap(page, 'Region');
  await cell(page, 'B2').tap();
  await expect(button(page, 3)).toBeDisabled();
  await page.keyboard.press('Digit3');
  await cell(page, 'B3').tap();
  await tap(page, 'Done');
  await expect(cell(page, 'B2')).toHaveAccessibleName(/^B2, empty, region \d+ of 2 cells/);
});

test('a wrong wall is pointed at, and mended with one tap', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'medium');
  const { regions } = puzzle;
  const sizeAt = (index) => puzzle.cells[index].regionSize;
  const joined = puzzle.cells
    .filter(
      ({ index }) => regions[index + 6] !== undefined && regions[index + 6] !== regions[index],
    )
    .filter(({ index }) => sizeAt(index) > 1 && sizeAt(index + 6) > 1)
    .filter(({ index }) => sizeAt(index) + sizeAt(index + 6) <= 9)
    .map(({ index }) => regions.map((it) => (it === regions[index + 6] ? regions[index] : it)))
    .find((slipped) => verdictOn({ ...puzzle, regions: slipped }));
  await write(page, 'A1', 1);
  await openPuzzle(page, { ...puzzle, regions: joined });
  await expect(page.getByText('This puzzle replaced your draft.')).toBeVisible();
  await expect(finding(page)).toHaveText(/Check this wall: is there one between/);
  await tap(page, 'Yes, fix');
  await tap(page, 'Share');
  await expect.poll(() => clipboard(page)).toContain(codeOf(puzzle));
  await tap(page, 'Close');
  await tap(page, 'Play');
  await button(page, 'More').waitFor();
  expect(await page.getByText('Link copied.').count()).toBe(0);
});

test('clues and pencilled numbers are copied in one pass, up to a hint', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'medium');
  const pencilled = puzzle.open.slice(0, 10);
  async function copy(cells) {
    for (const digit of new Set(cells.map(({ answer }) => answer))) {
      await tap(page, digit);
      for (const { name, answer } of cells) if (answer === digit) await cell(page, name).tap();
      await tap(page, digit);
    }
  }
  for (const names of strokesOf(puzzle)) await stroke(page, names);
  await copy(puzzle.cells.filter(({ index }) => puzzle.givens[index]));
  await tap(page, 'My number');
  await copy(pencilled);
  await expect(finding(page)).toHaveText(/^One solution/);
  await tap(page, 'Hint');
  await expect(button(page, 'Show why')).toBeVisible();
  const position = puzzle.cells.map((it) =>
    pencilled.includes(it) ? it.answer : puzzle.givens[it.index],
  );
  expect(await numbers(page)).toEqual(position);
  await expect(cell(page, pencilled[0].name)).not.toHaveAccessibleName(/clue/);
});

test('a full grid is not offered for play', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'easy');
  await openPuzzle(page, { ...puzzle, givens: puzzle.solution });
  await expect(finding(page)).toHaveText(/Nothing is left to solve/);
  await expect(button(page, 'Play')).toBeHidden();
});

test('a passing message lies clear of the board', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await stroke(page, ['A1', 'C1']);
  await tap(page, 'Clear');
  const [toast, board] = [page.getByText('The grid is empty.'), page.getByRole('grid')];
  const { y, height } = await board.boundingBox();
  await expect.poll(async () => (await toast.boundingBox()).y).toBeGreaterThan(y + height);
});
