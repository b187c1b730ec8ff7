import { centre, fingers } from './support/fingers';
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
  solved,
  tap,
  test,
  write,
} from './support/player';

const puzzle = knownPuzzle(6, 'medium');
const [roomy, other] = puzzle.open.filter(({ regionSize }) => regionSize === 5);

test('a new player reaches a board in one tap, and can choose another kind', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'New puzzle');
  await expect(page.getByRole('gridcell')).toHaveCount(36);

  await tap(page, 'More');
  await tap(page, 'New puzzle');
  await page.getByLabel('7×9').tap();
  await page.getByLabel('Hard').tap();
  await page.getByRole('switch', { name: 'Bigger regions' }).tap();
  await tap(page, 'Start');
  await expect(page.getByRole('heading', { name: 'Hard · 7×9' })).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(63);
  await expect(button(page, 6)).toBeVisible();
});

test('numbers and notes go in, come out, and are still there after a reload', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const small = puzzle.open.find(({ regionSize }) => regionSize < 5);
  await cell(page, small.name).tap();
  await expect(button(page, small.regionSize)).toBeEnabled();
  await expect(button(page, small.regionSize + 1)).toBeDisabled();

  await tap(page, 'Notes');
  await write(page, roomy.name, 2);
  await tap(page, 4);
  await tap(page, 'Notes');
  await expect(cell(page, roomy.name)).toHaveAccessibleName(/notes 2 and 4/);
  await tap(page, roomy.answer);
  await expect(cell(page, roomy.name)).toHaveAttribute('data-value', `${roomy.answer}`);
  await tap(page, 'Erase');
  await expect(cell(page, roomy.name)).toHaveAccessibleName(/notes 2 and 4/);

  await page.reload();
  await tap(page, 'Undo');
  await expect(cell(page, roomy.name)).toHaveAttribute('data-value', `${roomy.answer}`);
  await tap(page, 'More');
  await tap(page, 'Restart');
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
  await tap(page, 'Undo');
  await expect(cell(page, roomy.name)).toHaveAttribute('data-value', `${roomy.answer}`);
});

test('a long press enters the other kind once', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const touch = await fingers(page);
  await cell(page, roomy.name).tap();
  await touch.down(await centre(button(page, 3)));
  await expect(cell(page, roomy.name)).toHaveAccessibleName(/note 3/);
  await touch.up();
  await write(page, other.name, other.answer);
  await expect(cell(page, other.name)).toHaveAttribute('data-value', `${other.answer}`);
  await expect(cell(page, roomy.name)).toHaveAttribute('data-value', '');
});

test('number first writes a picked number into many cells, and takes it out', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const ones = puzzle.open.filter(({ answer }) => answer === 1);
  await tap(page, 1);
  for (const { name } of [...ones, ones[0]]) await cell(page, name).tap();
  const expected = [...puzzle.givens];
  for (const { index } of ones.slice(1)) expected[index] = 1;
  await expect.poll(() => numbers(page)).toEqual(expected);
});

test('two thumbs that overlap lose no tap', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const taps = [];
  for (const { name, answer } of puzzle.open) {
    taps.push(await centre(cell(page, name)), await centre(button(page, answer)));
  }
  const touch = await fingers(page);
  const [first, ...rest] = taps.map((point, index) => ({ ...point, id: index % 2 }));
  // Nothing waits for the page: each thumb lands before the other has lifted.
  const sent = [touch.down(first)];
  rest.reduce((held, next) => (sent.push(touch.down(held, next), touch.up(held)), next), first);
  await Promise.all([...sent, touch.up()]);
  await expect(solved(page)).toBeVisible();
});

test('mistakes show as the setting says, and a full but wrong board says so', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'More');
  await tap(page, 'Settings');
  await page.getByRole('radio', { name: /^Off/ }).tap();
  await tap(page, 'Back');
  await fill(
    page,
    puzzle.open.map((open) => (open === roomy ? { ...open, answer: (open.answer % 5) + 1 } : open)),
  );
  await expect(page.getByText('The board is full, but something is wrong.')).toBeVisible();
  const marked = page.getByRole('gridcell', { name: /mistake/ });
  await expect(marked).toHaveCount(0);

  await tap(page, 'Check');
  await expect(page.getByText('One number is wrong.')).toBeVisible();
  await expect(marked).toHaveAttribute('data-cell', roomy.name);
  await fill(page, [roomy]);
  await expect(solved(page)).toBeVisible();
});

test('Pause hides the board, and the clock stops for it and for a hidden page', async ({
  page,
}) => {
  await page.clock.install();
  await openPuzzle(page, puzzle);
  await page.clock.pauseAt(Date.now() + 600_000);
  const seconds = async () => {
    const [minutes, rest] = (await page.getByRole('timer').textContent()).split(':');
    return minutes * 60 + Number(rest);
  };
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', {
        value: value ? 'hidden' : 'visible',
        configurable: true,
      });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  async function pause() {
    await tap(page, 'Pause');
    await expect(page.getByRole('grid')).toHaveCount(0);
    return seconds();
  }

  const start = await pause();
  await page.clock.runFor(60_000);
  await tap(page, 'Resume');
  await expect(page.getByRole('grid')).toBeVisible();
  await page.clock.runFor(10_000);
  await setHidden(true);
  await page.clock.runFor(60_000);
  await setHidden(false);
  await page.clock.setSystemTime('2020-01-01');
  await page.clock.runFor(2000);
  expect(await pause()).toBe(start + 12);
});

test('Back closes one layer at a time and loses nothing', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'New puzzle');
  await fromMore(page, 'Auto-notes');
  await expect(button(page, 'Undo')).toBeEnabled();
  const board = await boardLabels(page);
  await tap(page, 'Hint');
  await expect(button(page, 'Show why')).toBeVisible();
  await tap(page, 'More');

  for (const closing of [
    page.getByRole('dialog'),
    button(page, 'Show why'),
    page.getByRole('grid'),
  ]) {
    await expect(closing).toBeVisible();
    await page.goBack();
    await expect(closing).toHaveCount(0);
  }
  await page.getByRole('button', { name: 'Continue' }).tap();
  await expect.poll(() => boardLabels(page)).toEqual(board);
});

test('the board and the pad never shift, and keep clear of a notch', async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await openPuzzle(page, puzzle);
  const boxes = () =>
    Promise.all([page.getByRole('grid'), button(page, 1)].map((part) => part.boundingBox()));
  const before = await boxes();
  expect((await button(page, 'More').boundingBox()).y).toBeGreaterThanOrEqual(47);
  expect(before[1].y + before[1].height).toBeLessThanOrEqual(740 - 34);

  await tap(page, 'Hint');
  const hint = await page.getByRole('region', { name: 'Explanation' }).boundingBox();
  expect(await page.getByRole('grid').boundingBox()).toEqual(before[0]);
  expect(hint.y).toBeGreaterThan(before[0].y + before[0].height);
  await tap(page, 'Close');
  for (const name of ['Auto-notes', 'Check', 'Share', 'Zoom', 'What if']) {
    await fromMore(page, name);
    expect(await boxes(), name).toEqual(before);
  }
});
