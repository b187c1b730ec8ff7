import {
  button,
  expect,
  fill,
  knownPuzzle,
  numbers,
  openPuzzle,
  solved,
  tap,
  test,
} from './support/player';
import { seek } from './support/tour-lab';

const puzzle = knownPuzzle(6, 'hard');

const panel = (page) => page.getByRole('region', { name: 'Explanation' });
const title = (page) => panel(page).getByRole('heading');
const position = async (page) => Number(await page.getByRole('slider').inputValue());
const vertex = (page, name) => page.getByRole('option', { name: new RegExp(`^${name}(,|$)`) });

async function watch(page, known = puzzle) {
  await openPuzzle(page, known);
  await tap(page, 'More');
  await tap(page, 'Watch the solvers (counts as a hint)');
  await button(page, 'Race').waitFor();
}

async function playToTheEnd(page) {
  for (const speed of [1, 4, 16]) await tap(page, `Speed: ${speed}×`);
  await button(page, 'Play again').waitFor();
}

test('the backtracker fills, retreats and solves, and watching costs a hint', async ({ page }) => {
  await watch(page);
  await expect.poll(() => position(page)).toBeGreaterThan(1);
  await tap(page, 'Pause');
  await seek(page, 0);
  expect(await numbers(page)).toEqual(puzzle.givens);

  const filled = async () => (await numbers(page)).filter(Boolean).length;
  let [before, now] = [0, await filled()];
  while (now > before) {
    await tap(page, 'Next step');
    [before, now] = [now, await filled()];
  }
  expect(now).toBe(before - 1);
  await expect(panel(page)).toContainText(/A dead end, so [A-F]\d is wiped/);
  await tap(page, 'Previous step');
  expect(await filled()).toBe(before);

  await tap(page, 'Play');
  await playToTheEnd(page);
  await expect(title(page)).toHaveText('Solved');
  expect(await numbers(page)).toEqual(puzzle.solution);

  await tap(page, 'Back');
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
  await fill(page, puzzle.open);
  await expect(solved(page)).toHaveAccessibleDescription(/with one hint/);
});

test('the graph grows by layers, shows a vertex’s edges and takes its colours', async ({
  page,
}) => {
  await watch(page);
  await tap(page, 'Colouring');
  await seek(page, 1);
  await expect(title(page)).toHaveText('Sides: 60 edges');
  await vertex(page, 'A1').tap();
  await expect(title(page)).toHaveText('A1: 2 edges');
  await tap(page, 'Next step');
  await expect(panel(page)).toContainText('Sides: B1 and A2. Corners: B2.');
  await page.getByRole('listbox').press('ArrowDown');
  await expect(title(page)).toHaveText('A2: 5 edges');
  await page.goBack();
  await expect(title(page)).toHaveText('Corners: 50 edges');
  await expect(page.locator('[data-layer]')).toHaveCount(2);

  await tap(page, 'Play');
  await playToTheEnd(page);
  await expect(page.locator('[data-layer]')).toHaveCount(6);
  await expect(page.getByRole('option')).toHaveText(
    [...puzzle.solution, 1, 2, 3, 4, 5].map(String),
  );
});

test('the best grid improves to the solution, where plain evolution gives up', async ({ page }) => {
  const hard = knownPuzzle(8, 'hard');
  await watch(page, hard);
  await tap(page, 'Genetic');
  await seek(page, 0);
  await expect(title(page)).toHaveText('Generation 1');
  await expect(page.getByRole('gridcell', { name: /mistake/ })).not.toHaveCount(0);
  const first = await numbers(page);
  await tap(page, 'Play');
  await playToTheEnd(page);
  expect(await numbers(page)).toEqual(hard.solution);
  await expect(panel(page)).toContainText('Best 0');

  await tap(page, 'Start from another population');
  await seek(page, 0);
  expect(await numbers(page)).not.toEqual(first);

  await tap(page, 'Plain');
  await seek(page, -1);
  await expect(title(page)).toHaveText('Gave up');
});

test('a race times every solver, and the quickest to solve wins', async ({ page }) => {
  await watch(page);
  const said = await page.evaluateHandle(() => {
    const said = new Set();
    const note = () => said.add(document.body.textContent.match(/Timing (\d) of 6/)?.[1]);
    new MutationObserver(note).observe(document, {
      subtree: true,
      characterData: true,
      childList: true,
    });
    return said;
  });
  await tap(page, 'Race');
  await button(page, 'Play again').waitFor({ timeout: 90_000 });
  expect(await said.evaluate((turns) => [...turns].join(''))).toBe('123456');
  const lanes = await page.getByRole('listitem').allInnerTexts();
  expect(lanes).toHaveLength(6);
  const results = lanes.slice(0, 5).map((lane) => {
    const [, place, name, time, unit] = lane.match(/^(\d)\n(.+)\n([\d.]+) (\S+)\n.+\nSolved$/);
    return { place, name, ms: time * { µs: 0.001, ms: 1, s: 1000 }[unit] };
  });
  const byPlace = results.toSorted((a, b) => a.place - b.place);
  expect(byPlace).toEqual(byPlace.toSorted((a, b) => a.ms - b.ms));
  await expect(title(page)).toHaveText(`Fastest: ${byPlace[0].name}`);
});

test('the lab loads when opened, makes its own puzzles and keeps still if asked', async ({
  page,
}) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  const lab = page.getByRole('button', { name: 'Solver lab' });
  await tap(page, 'Learn');
  await lab.waitFor();
  expect(loaded.join()).not.toContain('LabScreen');
  await lab.tap();
  await expect(title(page)).toHaveText('Backtracking');
  expect(loaded.join()).toContain('LabScreen');
  await expect(button(page, 'Play')).toBeVisible();

  await tap(page, 'New puzzle');
  await page.getByRole('radio', { name: '15×15' }).tap();
  await page.getByRole('radio', { name: 'Expert' }).tap();
  await tap(page, 'Start');
  await expect(page.getByRole('gridcell')).toHaveCount(225);
  // Whatever is still being worked out is dropped.
  for (const view of ['Race', 'Genetic', 'Colouring']) await tap(page, view);
  await expect(title(page)).toHaveText('Colouring');
  await expect(page.getByRole('option')).toHaveCount(230);
});
