import { centre, fingers, settled } from './support/fingers';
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
  selected,
  tap,
  test,
  write,
} from './support/player';

const puzzle = knownPuzzle(8, 'hard');

async function drag(page, ...names) {
  const path = await Promise.all(names.map((name) => centre(cell(page, name))));
  await (await fingers(page)).glide(path);
}

const tinted = (page) => page.locator('path[fill^="var(--region"]');

test('a drag selects, and one key notes or strikes them all as one move', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const empty = await boardLabels(page);
  // Even with a number picked, a drag writes nothing.
  await tap(page, 2);
  await drag(page, 'A2', 'F2', 'F3', 'A3');
  await expect.poll(() => selected(page)).toHaveLength(12);
  expect(await boardLabels(page)).toEqual(empty);

  const chosen = await selected(page);
  const noted = page.getByRole('gridcell', { name: /note 1,/ });
  const open = puzzle.open.filter(({ name }) => chosen.includes(name)).length;
  for (const [key, count] of [
    [1, open],
    [1, 0],
    ['Undo', open],
    ['Undo', 0],
  ]) {
    await tap(page, key);
    await expect(noted).toHaveCount(count);
  }
  expect(await numbers(page)).toEqual(puzzle.givens);
});

test('colours come out for several cells, and are spoken, saved and undone', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'Notes');
  await cell(page, 'C4').tap();
  await expect(button(page, 'pink, dots')).toHaveCount(0);
  await drag(page, 'C4', 'D4');
  await tap(page, 'pink, dots');
  const pink = page.getByRole('gridcell', { name: /pink, dots/ });
  await expect(pink).toHaveCount(2);
  await page.reload();
  await expect(pink).toHaveCount(2);
  await tap(page, 'Undo');
  await expect(pink).toHaveCount(0);
});

test('one cell is coloured after a hold, or from the menu', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const touch = await fingers(page);
  await touch.down(await centre(cell(page, 'C4')));
  await button(page, 'pink, dots').waitFor();
  await touch.up();
  await tap(page, 'pink, dots');
  await cell(page, 'E5').tap();
  await expect(button(page, 'pink, dots')).toHaveCount(0);
  await fromMore(page, 'Colours');
  await tap(page, 'pink, dots');
  await expect(page.getByRole('gridcell', { name: /^(C4|E5).*pink, dots/ })).toHaveCount(2);
});

test('Auto-notes keeps notes made by hand, and offers to fill those too', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'Auto-notes');
  const roomy = page.getByRole('gridcell', { name: /notes 1, 2, 3, 4,? and 5/ }).first();
  const name = await roomy.getAttribute('data-cell');
  await tap(page, 'Undo');
  await tap(page, 'Notes');
  await write(page, name, 2);
  await tap(page, 4);

  await tap(page, 'Auto-notes');
  await expect(page.getByText('Your notes in one cell were kept.')).toBeVisible();
  await expect(cell(page, name)).toHaveAccessibleName(/notes 2 and 4/);
  await tap(page, 'Fill those too');
  await expect(cell(page, name)).toHaveAccessibleName(/notes 1, 2, 3, 4,? and 5/);
});

test('a full region takes its tint, and a setting tints them all', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const painted = () =>
    tinted(page).evaluateAll(
      (paths) => paths.flatMap((p) => p.getAttribute('d').match(/M/g)).length,
    );
  const before = await painted();
  const region = puzzle.regions[puzzle.open.find(({ regionSize }) => regionSize === 5).index];
  await fill(
    page,
    puzzle.open.filter(({ index }) => puzzle.regions[index] === region),
  );
  await expect.poll(painted).toBe(before + 5);
  await tap(page, 'Undo');
  await expect.poll(painted).toBe(before);

  await tap(page, 'More');
  await tap(page, 'Settings');
  await page.getByRole('switch', { name: /regions/i }).tap();
  await tap(page, 'Back');
  await expect.poll(painted).toBe(64);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`numbers and tints move unless motion is reduced: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await openPuzzle(page, puzzle);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    const region = puzzle.regions[puzzle.open[0].index];
    await fill(
      page,
      puzzle.open.filter(({ index }) => puzzle.regions[index] === region),
    );
    await settled(page);
    const moving = await page.getByRole('grid').evaluate((grid) => {
      const all = grid.parentElement.getAnimations({ subtree: true });
      const seen = all.filter(({ effect }) => effect.getComputedTiming().endTime > 1);
      return [...new Set(seen.map(({ effect }) => effect.target.localName))].sort();
    });
    expect(moving).toEqual(reducedMotion === 'reduce' ? [] : ['div', 'rect']);
  });
}
