import { centre, fingers, settled } from './support/fingers';
import {
  button,
  cell,
  expect,
  fromMore,
  knownPuzzle,
  numbers,
  openPuzzle,
  selected,
  tap,
  test,
  write,
} from './support/player';
import { wordsIn } from './support/words';

const puzzle = knownPuzzle(15, 'medium');
const widthOf = async (page) => (await cell(page, 'H8').boundingBox()).width;

test('a pinch zooms under the fingers, a drag pans, and neither writes', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await tap(page, 1);
  const [touch, fitted] = [await fingers(page), await widthOf(page)];
  const { x, y } = await centre(cell(page, 'F8'));
  await touch.glide(
    [
      { x: x - 20, y },
      { x: x - 50, y },
    ],
    [
      { x: x + 20, y },
      { x: x + 50, y },
    ],
  );
  await expect.poll(() => widthOf(page)).toBeGreaterThan(2.3 * fitted);
  const zoomed = await centre(cell(page, 'F8'));
  expect(Math.hypot(zoomed.x - x, zoomed.y - y)).toBeLessThan(4);

  await touch.glide([
    { x, y },
    { x: x - 80, y: y - 60 },
  ]);
  const panned = await centre(cell(page, 'F8'));
  expect([zoomed.x - panned.x, zoomed.y - panned.y].map(Math.round)).toEqual([80, 60]);

  await tap(page, 'Fit');
  await expect.poll(() => widthOf(page)).toBe(fitted);
  const [{ name, index }] = puzzle.open;
  await cell(page, name).tap();
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens.with(index, 1));
});

test('the selection and hints scroll into view', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await zoomIn(page);
  await cell(page, 'H8').tap();
  for (let step = 0; step < 7; step++) await page.keyboard.press('ArrowRight');
  await expect(cell(page, 'O8')).toBeInViewport({ ratio: 1 });

  await tap(page, 'Hint');
  await tap(page, 'Show why');
  const [name] = (await page.getByRole('region').textContent()).match(/[A-O]\d+/);
  const at = puzzle.cells.find((each) => each.name === name).index;
  const beside = puzzle.cells.filter(
    ({ index }) => Math.abs(index - at) <= 1 && Math.floor(index / 15) === Math.floor(at / 15),
  );
  for (const each of beside) await expect(cell(page, each.name)).toBeInViewport({ ratio: 1 });
});

async function zoomIn(page) {
  await tap(page, 'Zoom');
  await page.getByRole('slider', { name: 'Board size' }).fill('3');
  await expect(cell(page, 'A1')).not.toBeInViewport();
}

/** Drags the board until its bottom right corner shows. */
async function panAway(page) {
  const touch = await fingers(page);
  for (let swipe = 0; swipe < 4; swipe++) {
    await touch.glide([
      { x: 320, y: 380 },
      { x: 40, y: 100 },
    ]);
  }
  await expect(cell(page, 'O15')).toBeInViewport();
}

test('what a hint, Undo or Check changes is shown, wherever the selection is', async ({ page }) => {
  const slip = puzzle.open.find(({ regionSize }) => regionSize === 5);
  await openPuzzle(page, puzzle);
  await write(page, slip.name, (slip.answer % 5) + 1);
  await zoomIn(page);
  for (const name of ['Check', 'Undo']) {
    await panAway(page);
    await cell(page, 'N14').tap();
    await (name === 'Check' ? fromMore : tap)(page, name);
    await expect(cell(page, slip.name), name).toBeInViewport({ ratio: 1 });
  }

  await panAway(page);
  for (const name of ['Hint', 'Show why', 'Apply']) await tap(page, name);
  await expect.poll(() => numbers(page)).not.toEqual(puzzle.givens);
  const placed = (await numbers(page)).findIndex((number, at) => number !== puzzle.givens[at]);
  await settled(page);
  await expect(cell(page, puzzle.cells[placed].name)).toBeInViewport({ ratio: 1 });
});

test('a tap on a cell that is half in view does not move the board', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await zoomIn(page);
  const { y } = await centre(cell(page, 'H8'));
  const before = await cell(page, 'H8').boundingBox();
  await page.touchscreen.tap(357, y);
  await expect(page.getByRole('gridcell', { selected: true })).not.toBeInViewport({ ratio: 1 });
  await settled(page);
  expect(await cell(page, 'H8').boundingBox()).toEqual(before);
});

test('holding, then dragging, selects on a zoomed board', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await zoomIn(page);
  const touch = await fingers(page);
  const [from, to] = [await centre(cell(page, 'G8')), await centre(cell(page, 'I8'))];
  await touch.down(from);
  await expect.poll(() => selected(page)).toEqual(['G8']);
  await touch.move(to);
  await touch.up();
  await expect.poll(() => selected(page)).toEqual(['G8', 'H8', 'I8']);
  expect(await centre(cell(page, 'G8'))).toEqual(from);
});

test('the zoom, the hint and Notes outlast Settings, a lesson, Pause and turning', async ({
  page,
}) => {
  await openPuzzle(page, puzzle);
  await zoomIn(page);
  for (const name of ['Notes', 'Hint', 'Show why']) await tap(page, name);
  await settled(page);
  const place = async () => ({
    hint: await page.locator('[data-hint]').textContent(),
    notes: await button(page, 'Notes').getAttribute('aria-pressed'),
    box: await cell(page, 'H8').boundingBox(),
  });
  const before = await place();
  const turn = (width, height) => page.setViewportSize({ width, height }).then(() => settled(page));
  const trips = {
    settings: ['More', 'Settings', 'Back'],
    lesson: [wordsIn('en')('open-lesson'), 'Back'],
    pause: ['Pause', 'Resume'],
  };
  for (const [trip, names] of Object.entries(trips)) {
    for (const name of names) await tap(page, name);
    await expect.poll(place, { message: trip }).toEqual(before);
  }
  await turn(740, 360);
  await turn(360, 740);
  await expect.poll(place).toEqual(before);
});

test('the slider zooms around the selected cell, and Pause keeps the spot', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await cell(page, 'L12').tap();
  await zoomIn(page);
  await expect(cell(page, 'L12')).toBeInViewport({ ratio: 1 });
  await settled(page);
  const before = await cell(page, 'L12').boundingBox();
  await tap(page, 'Pause');
  await tap(page, 'Resume');
  await expect.poll(() => cell(page, 'L12').boundingBox()).toEqual(before);
});

test('Focus makes the notes of a 15×15 readable on an upright phone', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const before = await widthOf(page);
  await tap(page, 'Zoom');
  await tap(page, 'Focus');
  await expect.poll(() => widthOf(page)).toBeGreaterThan(1.6 * before);
  for (const name of ['Hint', 'Check', 'What if', 'More', 'Leave Focus']) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
});

test('Focus gains room on a phone that lies on its side, and a hint stays clear of its cell', async ({
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openPuzzle(page, puzzle);
  const before = await widthOf(page);
  await fromMore(page, 'Focus');
  await expect.poll(() => widthOf(page)).toBeGreaterThan(1.5 * before);
  for (const name of ['What if', 'Discard', 'Hint', 'Show why']) await tap(page, name);
  await settled(page);
  const hinted = await page.getByRole('gridcell', { selected: true }).boundingBox();
  const panel = await page.getByRole('region', { name: 'Explanation' }).boundingBox();
  expect(hinted.y).toBeGreaterThanOrEqual(0);
  expect(hinted.y + hinted.height).toBeLessThanOrEqual(panel.y);
});

test('the zoom and Focus outlast Home and a reload, and belong to their game', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await zoomIn(page);
  await panAway(page);
  await tap(page, 'Back');
  await page.getByRole('button', { name: /^Continue/ }).tap();
  await expect(cell(page, 'O15')).toBeInViewport();
  await expect(cell(page, 'H8')).not.toBeInViewport();
  await fromMore(page, 'Focus');
  await settled(page);
  const before = await widthOf(page);
  await page.reload();
  await expect(button(page, 'Leave Focus')).toBeVisible();
  expect(await widthOf(page)).toBe(before);
  await openPuzzle(page, knownPuzzle(15, 'expert'));
  await expect(button(page, 'Zoom')).toBeVisible();
});

test('Focus gives a tall board the screen, and Esc leaves it', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Size and level' }).tap();
  await page.getByLabel('10×15').tap();
  await tap(page, 'Start');
  await tap(page, 'Zoom');
  const before = await widthOf(page);
  await tap(page, 'Focus');
  await expect.poll(() => widthOf(page)).toBeGreaterThan(before);
  await expect(button(page, 'Hint')).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect.poll(() => widthOf(page)).toBe(before);
});
