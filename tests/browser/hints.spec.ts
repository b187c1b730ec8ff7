import {
  boardLabels,
  button,
  cell,
  expect,
  fill,
  fromMore,
  knownPuzzle,
  numbers,
  openPuzzle,
  solveByHints,
  supposingPuzzle,
  tap,
  test,
  write,
} from './support/player';

const panel = (page) => page.getByRole('region', { name: 'Explanation' });

/** Applies hints until the next one has that title, and leaves its reason open. */
async function reach(page, title) {
  for (;;) {
    await tap(page, 'Hint');
    await tap(page, 'Show why');
    if ((await panel(page).getByRole('heading').textContent()) === title) return;
    await tap(page, 'Apply');
  }
}

test('hints alone solve an Expert, which then sets no best time', async ({ page }) => {
  const puzzle = supposingPuzzle();
  await openPuzzle(page, puzzle);
  const techniques = await solveByHints(page);
  expect(techniques).toContain('What if');
  expect(await numbers(page)).toEqual(puzzle.solution);
  await expect(page.getByText(`with ${techniques.length} hints`)).toBeVisible();
  await expect(page.getByText('New best time')).toHaveCount(0);

  await tap(page, 'Review');
  await expect(page.getByRole('listitem').filter({ hasText: 'A hint' })).toBeVisible();
  await tap(page, 'Practise: What if');
  await expect(page.getByRole('heading', { name: 'What if' }).first()).toBeVisible();
});

test('hints alone solve a puzzle beyond Expert', async ({ page }) => {
  await openPuzzle(page, knownPuzzle(6, 'beyond', 2));
  expect(await solveByHints(page)).toContain('Deep what if');
});

test('twins are drawn with an equals link, and a pair comes with the number that it leaves', async ({
  page,
}) => {
  const puzzle = knownPuzzle(6, 'beyond', 2);
  await openPuzzle(page, puzzle);
  await reach(page, 'Twins');
  await expect(page.locator('[data-line=equals]')).toHaveCount(1);
  await tap(page, 'Apply');
  await reach(page, 'Touching pair');
  const text = await page.locator('[data-hint]').textContent();
  const name = /That leaves .*?([A-F]\d)/.exec(text)[1];
  await tap(page, 'Apply');
  const { answer } = puzzle.cells.find((one) => one.name === name);
  await expect(cell(page, name)).toHaveAttribute('data-value', String(answer));
});

test('a lone note rules nothing out, and a single rings the numbers that do', async ({ page }) => {
  const puzzle = knownPuzzle(8, 'easy');
  await openPuzzle(page, puzzle);
  await reach(page, 'Hidden single');
  const before = await page.locator('[data-hint]').textContent();
  const rings = await page
    .locator('[data-ring]')
    .evaluateAll((all) => all.map((ring) => ring.dataset.ring));
  expect(rings.length).toBeGreaterThan(0);
  for (const ring of rings) expect(before).toContain(puzzle.cells[ring].name);

  await tap(page, 'Notes');
  const roomy = puzzle.open.findLast(({ regionSize }) => regionSize === 5);
  await write(page, roomy.name, (roomy.answer % 5) + 1);
  await expect(panel(page)).toBeHidden();
  await tap(page, 'Hint');
  await tap(page, 'Show why');
  await expect(page.locator('[data-hint]')).toHaveText(before);
});

test('the pad writes a hinted number into the hinted cell, whatever was selected', async ({
  page,
}) => {
  const puzzle = knownPuzzle(8, 'easy');
  await openPuzzle(page, puzzle);
  await cell(page, puzzle.open.at(-1).name).tap();
  await tap(page, 'Hint');
  await tap(page, 'Show why');
  const [named] = (await page.locator('[data-hint]').textContent()).match(/[A-H]\d/);
  const { answer } = puzzle.cells.find(({ name }) => name === named);
  await tap(page, answer);
  await expect(cell(page, named)).toHaveAttribute('data-value', String(answer));
  await expect(panel(page)).toBeHidden();
});

test('a hint says why it returns when notes made by hand never had what it strikes', async ({
  page,
}) => {
  const puzzle = knownPuzzle(6, 'beyond', 2);
  await openPuzzle(page, puzzle);
  await reach(page, 'Touches every spot');
  const named = (await page.locator('[data-hint]').textContent()).match(/[A-F]\d/g);
  await tap(page, 'Notes');
  await fill(
    page,
    puzzle.cells.filter(({ name }) => named.includes(name)),
  );
  await tap(page, 'Hint');
  await expect(page.locator('[data-hint]')).toContainText('only what you struck from full notes');
  for (const name of ['Show why', 'Apply']) await tap(page, name);
  await expect(page.getByText('Your notes already leave that out.').first()).toBeVisible();
});

test('a what-if is stepped through, then replayed by hand to strike its supposition', async ({
  page,
}) => {
  await openPuzzle(page, supposingPuzzle());
  await reach(page, 'What if');
  const chain = [];
  for (;;) {
    await tap(page, 'Next step');
    const text = await panel(page).locator('p').textContent();
    if (text.includes('So ')) break;
    chain.push({ name: text.match(/[A-H]\d/)[0], answer: text.match(/ (\d)\b/)[1] });
  }
  expect(chain.length).toBeGreaterThan(1);
  await tap(page, 'Close');
  const before = await boardLabels(page);

  await tap(page, 'What if');
  await fill(page, chain.slice(0, 1));
  await expect(cell(page, chain[0].name)).toHaveAccessibleName(/supposed/);
  await tap(page, 'Discard');
  await expect.poll(() => boardLabels(page)).toEqual(before);

  await tap(page, 'What if');
  await fill(page, chain);
  await expect(button(page, `Strike ${chain[0].answer} from ${chain[0].name}`)).toBeVisible();
  await page.reload();
  await tap(page, `Strike ${chain[0].answer} from ${chain[0].name}`);
  await expect(cell(page, chain[0].name)).toHaveAccessibleName(
    new RegExp(`note [^${chain[0].answer}],`),
  );
  await expect(button(page, 'What if')).toBeVisible();
});

test('a wrong number is the first hint, has a reason, and can be rewound', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'easy');
  const [slip, ...later] = puzzle.open.filter(({ regionSize }) => regionSize === 5);
  await openPuzzle(page, puzzle);
  await write(page, slip.name, (slip.answer % 5) + 1);
  await fill(page, later.slice(0, 2));
  await tap(page, 'Hint');
  await expect(panel(page).getByRole('heading')).toHaveText('A wrong number');
  const played = await numbers(page);
  await tap(page, 'Show why');
  await tap(page, 'Why is this wrong?');
  await expect(panel(page).getByRole('heading')).toHaveText('Why is this wrong?');
  await expect(panel(page)).toContainText(slip.name);

  await tap(page, 'Rewind 3 moves');
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
  for (let move = 0; move < 3; move++) await fromMore(page, 'Redo');
  await expect.poll(() => numbers(page)).toEqual(played);
});

test('a wrong number can be taken out alone, and the later work stays', async ({ page }) => {
  const puzzle = knownPuzzle(6, 'medium');
  const [slip, ...later] = puzzle.open.filter(({ regionSize }) => regionSize === 5).slice(0, 3);
  await openPuzzle(page, puzzle);
  await fill(page, [{ ...slip, answer: (slip.answer % 5) + 1 }, ...later]);
  const played = await numbers(page);
  for (const name of ['Check', 'Why is this wrong?', 'Take it out']) await tap(page, name);
  await expect.poll(() => numbers(page)).toEqual(played.with(slip.index, 0));
});
