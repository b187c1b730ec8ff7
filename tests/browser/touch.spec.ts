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
import { wordsIn } from './support/words';

const puzzle = knownPuzzle(6, 'easy');
const slip = puzzle.open.findLast(({ regionSize }) => regionSize === 5);
const hint = (page) => page.locator('[data-hint]');
const filled = async (page) => (await numbers(page)).filter(Boolean).length;

async function doubleTap(page, name) {
  await button(page, name).waitFor();
  await settled(page);
  await (await fingers(page)).doubleTap(await centre(button(page, name)));
}

test('a double tap on a hint’s buttons does what one tap does', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const clues = await filled(page);
  await cell(page, slip.name).tap();

  await tap(page, 'Hint');
  await doubleTap(page, 'Close');
  await expect(hint(page)).toHaveCount(0);
  expect(await selected(page)).toEqual([]);
  await doubleTap(page, 'Hint');
  await doubleTap(page, 'Show why');
  await expect(button(page, 'Apply')).toBeVisible();
  expect(await filled(page)).toBe(clues);
  await doubleTap(page, 'Apply');
  expect(await filled(page)).toBe(clues + 1);
  await expect(hint(page)).toHaveCount(0);
  await expect(page.getByRole('main').getByRole('status')).toHaveText('');
});

test('a double tap on Rewind keeps Redo, and on Keep opens no hint', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await write(page, slip.name, (slip.answer % 5) + 1);
  await fromMore(page, 'Check');
  await tap(page, 'Why is this wrong?');
  await doubleTap(page, 'Rewind one move');
  expect(await numbers(page)).toEqual(puzzle.givens);
  await expect(button(page, 'Redo')).toBeEnabled();
  await expect(page.getByRole('main').getByRole('status')).toHaveText('');

  await tap(page, 'More');
  await doubleTap(page, 'What if');
  await write(page, slip.name, slip.answer);
  await doubleTap(page, 'Keep');
  await expect(cell(page, slip.name)).toHaveAttribute('data-value', `${slip.answer}`);
  await expect(hint(page)).toHaveCount(0);
});

test('a double tap on New puzzle arms no key and selects no cell', async ({ page }) => {
  await page.goto('./');
  await doubleTap(page, 'New puzzle');
  await page.getByRole('grid').waitFor();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
  expect(await selected(page)).toEqual([]);
});

test('a double tap opens the slider, pauses and exports once', async ({ page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await openPuzzle(page, knownPuzzle(15, 'medium'));
  await doubleTap(page, 'Zoom');
  await expect(page.getByRole('slider')).toBeVisible();
  await doubleTap(page, 'Pause');
  await expect(button(page, 'Resume')).toBeVisible();
  await tap(page, 'More');
  await tap(page, 'Settings');
  await button(page, 'Export').scrollIntoViewIfNeeded();
  await doubleTap(page, 'Export');
  await expect.poll(() => downloads.length).toBe(1);
  await downloads[0].path();
  expect(downloads).toHaveLength(1);
});

test('quick taps on the pad and the tools all count', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const before = await boardLabels(page);
  await tap(page, 'Notes');
  await write(page, slip.name, 1);
  await doubleTap(page, 2);
  await expect(cell(page, slip.name)).toHaveAccessibleName(/note 1,/);
  await doubleTap(page, 'Undo');
  await expect(cell(page, slip.name)).toHaveAccessibleName(/note 1,/);
  await tap(page, 'Undo');
  await expect.poll(() => boardLabels(page)).toEqual(before);
});

test('number-first play says that it is on, and a second tap lets go of a cell', async ({
  page,
}) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'Hint');
  await button(page, 'Show why').waitFor();
  await tap(page, 1);
  await expect(page.getByText('Each cell you tap gets a 1.')).toBeVisible();
  await tap(page, 'Stop');
  await cell(page, slip.name).tap();
  await expect.poll(() => selected(page)).toEqual([slip.name]);
  await cell(page, slip.name).tap();
  await expect.poll(() => selected(page)).toEqual([]);
  expect(await numbers(page)).toEqual(puzzle.givens);
});

test('the slider hides no sentence, and Back closes it and the what-if first', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await fromMore(page, 'What if');
  await write(page, slip.name, slip.answer);
  await fromMore(page, 'Zoom');
  const sentence = page.getByText(`Supposing that ${slip.name} is ${slip.answer}.`);
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(sentence).toBeVisible();

  await page.goBack();
  await expect(page.getByRole('slider')).toHaveCount(0);
  await page.goBack();
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
  await tap(page, 'Bring it back');
  await expect(sentence).toBeVisible();
});

test('Discard and Restart say how to get the work back', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await fromMore(page, 'What if');
  await write(page, slip.name, slip.answer);
  for (const name of ['Discard', 'Bring it back', 'Keep', 'More', 'Restart']) await tap(page, name);
  await expect(page.getByRole('main').getByRole('status')).toContainText('Undo brings your work');
  expect(await numbers(page)).toEqual(puzzle.givens);
  await tap(page, 'Undo');
  await expect(cell(page, slip.name)).toHaveAttribute('data-value', `${slip.answer}`);
  await expect(page.getByRole('main').getByRole('status')).toHaveText('');
});

test('a thumb that goes on tapping after the last number does not skip the finish', async ({
  page,
}) => {
  await openPuzzle(page, puzzle);
  const last = puzzle.open.at(-1);
  await fill(page, puzzle.open.slice(0, -1));
  const key = await centre(button(page, last.answer));
  // The test moves the animations on, so that a busy machine cannot stretch the gaps.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await write(page, last.name, last.answer);
  await button(page, 'Review').waitFor();
  for (let taps = 0; taps < 6; taps++) {
    await page.evaluate(() => {
      document.querySelector('.shield')?.remove();
      document.getAnimations().forEach((animation) => (animation.currentTime += 350));
    });
    await page.touchscreen.tap(key.x, key.y);
  }
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await tap(page, 'Review');
  await expect(page.getByRole('main')).toContainText('single');
});

test('a link offers the rules to a newcomer, and to nobody else', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'New to Suguru?');
  await expect(page.getByRole('dialog')).toContainText('touch');
  await tap(page, 'Close');
  await fill(page, puzzle.open);
  await button(page, 'Review').waitFor();
  await openPuzzle(page, knownPuzzle(6, 'medium'));
  await settled(page);
  await expect(button(page, 'New to Suguru?')).toHaveCount(0);
});

test('a double tap in the first lesson answers one question', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'New to Suguru?' }).tap();
  await doubleTap(page, '1');
  await expect(cell(page, 'A1')).toHaveAttribute('data-value', '1');
  await expect(page.getByRole('heading', { name: /never touch/ })).toBeVisible();
  expect((await boardLabels(page)).join()).not.toContain('mistake');
});

test('a reload returns to the same screen, and Back still leads the same way', async ({ page }) => {
  const title = page.getByRole('heading', { level: 1 });
  await openPuzzle(page, puzzle);
  for (const name of ['Hint', 'Lesson on this technique']) await tap(page, name);
  await button(page, 'Your turn').waitFor();
  const lesson = await title.textContent();
  await page.reload();
  await expect(title).toHaveText(lesson);
  await page.goBack();
  await expect(title).toHaveText('Easy · 6×6');
  await tap(page, 'Back');
  await button(page, 'New puzzle').waitFor();
  await page.reload();
  await tap(page, 'My games');
  await tap(page, 'Print');
  await page.reload();
  await expect(button(page, 'Save PDF')).toBeVisible();
});

test('a pause offers Share but no look at the grid, and lets the screen sleep', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => void window.locks-- };
    };
  });
  await openPuzzle(page, puzzle);
  await tap(page, 'More');
  await tap(page, 'Settings');
  await page.getByRole('switch', { name: 'Keep the screen on in play' }).tap();
  await tap(page, 'Back');
  const locks = () => page.evaluate(() => window.locks);
  await expect.poll(locks).toBe(1);
  await tap(page, 'Pause');
  await expect.poll(locks).toBe(0);
  await fromMore(page, 'Share');
  await tap(page, wordsIn('en')('more-ways'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await tap(page, 'Close');
  await tap(page, 'More');
  await expect(button(page, 'Settings')).toBeVisible();
  await expect(page.getByRole('button', { name: /Print|Watch/ })).toHaveCount(0);
});

test('the clock stops while the rules are read', async ({ page }) => {
  await page.clock.install();
  await openPuzzle(page, puzzle);
  await page.clock.pauseAt(Date.now() + 600_000);
  await tap(page, 'More');
  await tap(page, wordsIn('en')('rules'));
  await expect(page.getByRole('grid')).toBeHidden();
  await page.clock.runFor(1000);
  const time = await page.getByRole('timer').textContent();
  await page.clock.runFor(30_000);
  await tap(page, 'Close');
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(time);
});

test('Back returns to the same spot of a long screen', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'Settings');
  await tap(page, 'About Suguru');
  await expect(button(page, 'About Suguru')).toHaveCount(0);
  await tap(page, 'Back');
  await expect(button(page, 'About Suguru')).toBeInViewport();
});
