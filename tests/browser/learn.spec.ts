import {
  boardLabels,
  button,
  cell,
  expect,
  knownPuzzle,
  numbers,
  openPuzzle,
  tap,
  test,
} from './support/player';

const words = (page) => page.getByRole('main').getByRole('status');

const lessonRow = (page, name) =>
  page.getByRole('button', { name: new RegExp(`^${name} (Not met|Met|Found|\\d|done)`) });

/** The empty cells with their notes, as a screen reader hears them. */
async function openCells(page) {
  const labels = (await boardLabels(page)).filter((label) => /^\w+, (note|empty)/.test(label));
  return labels.map((label) => {
    const [, name, content] = /^(\w+), (.*), region/.exec(label);
    return { name, notes: content.match(/\d/g) ?? [] };
  });
}

/** Tries every note until the lesson accepts one. */
async function findByTrying(page) {
  for (const { name, notes } of await openCells(page)) {
    await cell(page, name).tap();
    for (const digit of notes) {
      const before = await words(page).textContent();
      await tap(page, digit);
      await expect(words(page)).not.toHaveText(before);
      if ((await words(page).textContent()).includes('That’s it')) return;
    }
  }
  throw new Error('no note was accepted');
}

test('a new player learns the two rules by doing, and goes on to a puzzle', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'New to Suguru?' }).tap();
  await expect(words(page)).toContainText('Which number is missing in A1?');
  await tap(page, 2);
  await expect(words(page)).toContainText('This region already has a 2.');
  await expect(cell(page, 'B1')).toHaveAccessibleName(/in a clash/);
  await tap(page, 1);
  await expect(cell(page, 'A1')).toHaveAttribute('data-value', '1');

  const heard = new Set();
  for (let tries = 0; (await numbers(page)).includes(0); tries++) {
    await page.keyboard.press(`Digit${(tries % 5) + 1}`);
    heard.add(await words(page).textContent());
  }
  expect([...heard].join()).toContain('would touch another');
  await expect(words(page)).toContainText('That is all there is to it.');
  await tap(page, 'Play');
  await expect(button(page, 'More')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Easy');

  await tap(page, 'Back');
  await tap(page, 'Learn');
  await expect(lessonRow(page, 'The two rules')).toHaveAccessibleName(/done/);
  await expect(lessonRow(page, 'Hidden single')).toHaveAttribute('aria-current', 'step');
});

test('the first lesson can be skipped', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'New to Suguru?' }).tap();
  await tap(page, 'Skip and play');
  await expect(button(page, 'More')).toBeVisible();
});

test('finds count toward a lesson and survive a restart; a shown answer does not', async ({
  page,
}) => {
  await page.goto('./');
  await tap(page, 'Learn');
  await lessonRow(page, 'Touches every spot').tap();
  await expect(words(page)).toContainText(/of this region lies in [A-Z]\d/);
  await tap(page, 'Your turn');
  await tap(page, 'Hint');
  await expect(words(page)).toContainText('Look at the region of');
  await tap(page, 'Show me');
  await expect(words(page)).toContainText('cannot be');
  await expect(page.getByRole('img', { name: '0 of 3' })).toBeVisible();

  for (const progress of ['1 of 3', '2 of 3', 'done']) {
    await tap(page, 'Another');
    await button(page, 'Hint').waitFor();
    await findByTrying(page);
    await expect(page.getByRole('img', { name: progress })).toBeVisible();
  }
  await tap(page, 'Next lesson');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Touches a whole region');
  await expect(words(page)).toContainText('must be larger than');

  await page.reload();
  await tap(page, 'Back');
  await expect(lessonRow(page, 'Touches every spot')).toHaveAccessibleName(/done/);
});

test('a wrong answer is told why, and the exercise outlasts the example', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'Learn');
  await lessonRow(page, 'What if').tap();
  await tap(page, 'Your turn');
  await button(page, 'Hint').waitFor();
  const roomyCell = async () => (await openCells(page)).find((open) => open.notes.length > 2);
  while (!(await roomyCell())) {
    for (const name of ['Hint', 'Show me', 'Another']) await tap(page, name);
    await button(page, 'Hint').waitFor();
  }
  const board = await boardLabels(page);
  const { name, notes } = await roomyCell();
  await cell(page, name).tap();
  await tap(page, notes[0]);
  await expect(words(page)).toContainText(/wants a cell with two notes|by another technique/);
  await expect(words(page)).toContainText('Find a cell with two notes');
  const said = await words(page).textContent();

  await tap(page, 'Explain again');
  await expect(words(page)).toContainText('suppose one');
  await tap(page, 'Back to the exercise');
  await expect(words(page)).toHaveText(said);
  await page.locator('[aria-selected=false]').first().tap();
  await expect.poll(() => boardLabels(page)).toEqual(board);
});

test('every lesson explains its technique on a board', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'Learn');
  const rows = page.getByRole('listitem').getByRole('button');
  await expect(rows).toHaveCount(20);
  for (let index = 1; index < 20; index++) {
    await rows.nth(index).tap();
    await expect(words(page)).toContainText(/[A-Z]\d/);
    await expect(page.getByRole('grid')).toBeVisible();
    await page.goBack();
  }
});

test('a hint leads to its lesson, and Back to the game', async ({ page }) => {
  const puzzle = knownPuzzle(8, 'easy');
  await openPuzzle(page, puzzle);
  await tap(page, 'Hint');
  await button(page, 'Show why').waitFor();
  await tap(page, 'Lesson on this technique');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/(Hidden|Naked) single/);
  await page.goBack();
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
});
