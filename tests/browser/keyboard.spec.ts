import {
  button,
  cell,
  expect,
  knownPuzzle,
  numbers,
  openPuzzle,
  selected,
  solved,
  test,
} from './support/player';

test.use({ hasTouch: false, isMobile: false });

/** The cells as a screen reader gets them. */
async function heardCells(page) {
  const tree = await page.getByRole('grid').ariaSnapshot();
  const spoken = /gridcell "([A-Z])(\d+), (?:clue )?(\d|empty), region (\d+) of (\d|one) cell/g;
  return [...tree.matchAll(spoken)].map(([, column, row, number, region, size]) => ({
    x: column.charCodeAt(0) - 65,
    y: row - 1,
    number: Number(number) || 0,
    region,
    size: Number(size) || 1,
  }));
}

function solveByEar(cells) {
  const next = cells.find(({ number }) => number === 0);
  if (!next) return true;
  const sees = ({ x, y, region }) =>
    region === next.region || (Math.abs(x - next.x) <= 1 && Math.abs(y - next.y) <= 1);
  for (let number = 1; number <= next.size; number++) {
    if (cells.some((other) => other !== next && other.number === number && sees(other))) continue;
    next.number = number;
    if (solveByEar(cells)) return true;
  }
  next.number = 0;
  return false;
}

async function tabTo(page, target) {
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab does not reach it');
}

test('a puzzle is solved from the accessibility tree and the keyboard alone', async ({ page }) => {
  await page.goto('./');
  await tabTo(page, button(page, 'New puzzle'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('gridcell').first());
  const cells = await heardCells(page);
  expect(cells).toHaveLength(36);

  await page.keyboard.press('r');
  await expect(page.locator('[aria-live]').getByText(/^Region 1 has .*: A1/)).toBeVisible();
  expect(solveByEar(cells)).toBe(true);
  for (const { x, number } of cells) {
    await page.keyboard.press(`${number}`);
    const keys = x < 5 ? ['ArrowRight'] : ['ArrowDown', ...Array(5).fill('ArrowLeft')];
    for (const key of keys) await page.keyboard.press(key);
  }
  await expect(solved(page)).toBeFocused();
  await expect(solved(page)).toHaveAccessibleDescription(/without hints/);
});

test('every shortcut does what the manual says', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'easy');
  const { name, answer } = puzzle.open.find(({ regionSize }) => regionSize === 5);
  const [here, press] = [cell(page, name), (key) => page.keyboard.press(key)];
  await openPuzzle(page, puzzle);
  await here.click();

  // On AZERTY the unshifted 2 types "é".
  await here.dispatchEvent('keydown', { key: 'é', code: 'Digit2' });
  await expect(here).toHaveAttribute('data-value', '2');
  await press('Delete');
  await press('Shift+Digit3');
  await press('n');
  await press('5');
  await press('n');
  await expect(here).toHaveAccessibleName(/notes 3 and 5/);
  await press('Control+z');
  await expect(here).toHaveAccessibleName(/note 3,/);
  await press('Meta+y');
  await expect(here).toHaveAccessibleName(/notes 3 and 5/);
  await press('Delete');
  await press('a');
  await expect(here).toHaveAccessibleName(new RegExp(`notes? [^r]*${answer}`));

  await press('h');
  await expect(page.locator('[aria-live]').getByText(/^Hidden single\. Look at/)).toBeAttached();
  await press('Enter');
  const empty = (grid) => grid.filter((number) => number === 0).length;
  await expect.poll(async () => empty(await numbers(page))).toBe(puzzle.open.length - 1);
  await press('p');
  await expect(button(page, 'Resume')).toBeVisible();
  await press('p');
  await expect(here).toBeVisible();
});

test('a mistake is announced', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'easy');
  const clue = puzzle.cells.find(({ index }) => puzzle.givens[index]);
  const mate = puzzle.open.find(
    ({ index }) => puzzle.regions[index] === puzzle.regions[clue.index],
  );
  await openPuzzle(page, puzzle);
  await cell(page, mate.name).click();
  await page.keyboard.press(`${clue.answer}`);
  const said = `The ${clue.answer} in ${mate.name} breaks a rule.`;
  await expect(page.locator('[aria-live]').getByText(said)).toBeAttached();
  await expect(cell(page, clue.name)).toHaveAccessibleName(/clue \d, in a clash/);
});

test('Shift and Ctrl select several cells, which get notes and colours, never a number', async ({
  page,
}) => {
  const puzzle = knownPuzzle(6, 'hard');
  const [first, far] = [puzzle.open[0], puzzle.open.at(-1)];
  await openPuzzle(page, puzzle);
  await cell(page, first.name).click();
  await page.keyboard.press('Shift+ArrowDown');
  await cell(page, far.name).click({ modifiers: ['Control'] });
  expect(await selected(page)).toEqual([first.name, puzzle.cells[first.index + 6].name, far.name]);
  await page.keyboard.press('1');
  await page.keyboard.press('Alt+Digit2');
  for (const { name } of [first, far]) {
    await expect(cell(page, name)).toHaveAccessibleName(/note 1, blue/);
  }
  expect(await numbers(page)).toEqual(puzzle.givens);
  await page.keyboard.press('Escape');
  expect(await selected(page)).toEqual([]);
});

test('? lists the keys, and Check and What if have one', async ({ page }) => {
  await openPuzzle(page, knownPuzzle(6, 'easy'));
  await page.keyboard.press('c');
  await expect(page.getByText('No wrong numbers so far.')).toBeVisible();
  await page.keyboard.press('w');
  await expect(button(page, 'Keep')).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Start or discard a what-if');
});
