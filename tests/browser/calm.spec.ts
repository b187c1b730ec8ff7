// What the play screen offers, and that none of it moves the board or writes by accident.

import { centre, fingers, settled } from './support/fingers';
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

const puzzle = knownPuzzle(8, 'hard');
const [roomy, other] = puzzle.open.filter(({ regionSize }) => regionSize === 5);

/** Each control on the screen, with its place. */
const controls = (page) =>
  page.locator('main button:visible, main a:visible').evaluateAll((all) =>
    Object.fromEntries(
      all.map((one) => {
        const { x, y } = one.getBoundingClientRect();
        return [one.ariaLabel ?? one.textContent.trim(), { x, y }];
      }),
    ),
  );

test('tools arrive with the puzzles that need them or on first use, and none moves', async ({
  page,
}) => {
  const basics = ['Back', 'Pause', 'More', 'Undo', 'Erase', 'Notes', 'Hint', ...'12345'];
  const aids = ['Redo', 'Auto-notes', 'Check'];
  const extras = async () =>
    Object.keys(await controls(page)).filter((name) => !basics.includes(name) && !/\?/.test(name));
  await page.goto('./');
  await tap(page, 'New puzzle');
  await page.getByRole('grid').waitFor();
  expect(Object.keys(await controls(page)).sort()).toEqual(basics.toSorted());
  await expect(page.getByText(/^No\. /)).toHaveCount(0);

  for (const [size, level, expected] of [
    [6, 'medium', aids],
    [8, 'expert', [...aids, 'What if']],
    [15, 'easy', ['Zoom']],
    [6, 'easy', []],
  ]) {
    await openPuzzle(page, knownPuzzle(size, level));
    expect(await extras(), `${size} ${level}`).toEqual(expected);
  }
  const before = Object.entries(await controls(page)).filter(([name]) => basics.includes(name));
  await fromMore(page, 'Check');
  await expect.poll(extras).toEqual(aids);
  expect(await controls(page)).toMatchObject(Object.fromEntries(before));
  await page.reload();
  await expect.poll(extras).toEqual(aids);
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [768, 1024],
]) {
  test(`no message, row or hint moves or covers the board: ${width}x${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openPuzzle(page, puzzle);
    const board = await page.getByRole('grid').boundingBox();
    async function expectClear(part) {
      expect((await part.boundingBox()).y).toBeGreaterThanOrEqual(board.y + board.height);
      expect(await page.getByRole('grid').boundingBox()).toEqual(board);
    }
    await tap(page, (roomy.answer % 5) + 1);
    await cell(page, roomy.name).tap();
    await tap(page, 'Check');
    await expectClear(page.getByText('One number is wrong.'));
    await expectClear(page.getByText('Each cell you tap gets'));
    const path = [await centre(cell(page, 'B5')), await centre(cell(page, 'D5'))];
    await (await fingers(page)).glide(path);
    await expectClear(button(page, 'pink, dots'));
    await tap(page, 'Why is this wrong?');
    await expectClear(page.getByRole('region', { name: 'Explanation' }));
  });
}

test('a tablet has its keys in one row, and its tools to scale', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const icon = async () => (await button(page, 'Notes').locator('svg').boundingBox()).width;
  const onPhone = await icon();
  for (const [width, height] of [
    [768, 1024],
    [1180, 820],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(icon).toBeGreaterThan(onPhone);
    const places = await controls(page);
    expect(places[5].y).toBe(places[1].y);
  }
});

test('a hint that does not fit shows that it scrolls, until its end is reached', async ({
  page,
}) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'Hint');
  await button(page, 'Show why').waitFor();
  await expect(page.locator('[data-more]')).toHaveCount(0);
  await page.addStyleTag({ content: ':root { font-size: 200% }' });
  await tap(page, 'Show why');
  await expect(page.locator('[data-more]')).toBeVisible();
  await page.locator('[data-hint]').evaluate((text) => text.scrollIntoView({ block: 'end' }));
  await expect(page.locator('[data-more]')).toHaveCount(0);
});

test('fingers that stay down together are never taps, and thumbs that take turns are', async ({
  page,
}) => {
  await openPuzzle(page, puzzle);
  await tap(page, 1);
  const [a, b] = [
    { ...(await centre(cell(page, roomy.name))), id: 0 },
    { ...(await centre(cell(page, other.name))), id: 1 },
  ];
  const devtools = await page.context().newCDPSession(page);
  // Each event carries its time, so that a busy machine cannot stretch the gaps.
  async function touch(...events) {
    const start = Date.now();
    const send = ([ms, type, ...touchPoints]) =>
      devtools.send('Input.dispatchTouchEvent', {
        type: `touch${type}`,
        touchPoints,
        timestamp: (start + ms) / 1000,
      });
    await Promise.all(events.map(send));
    await settled(page);
  }
  const landing = [
    [0, 'Start', a],
    [90, 'Start', a, b],
  ];
  await touch(...landing, [300, 'End', a], [310, 'End']);
  await touch(...landing, [110, 'Move', a, { ...b, x: b.x + 6 }], [140, 'End', a], [150, 'End']);
  expect(await numbers(page)).toEqual(puzzle.givens);
  await touch(...landing, [120, 'End', a], [200, 'End']);
  expect(await numbers(page)).toEqual(puzzle.givens.with(roomy.index, 1).with(other.index, 1));
});

test('a number-first tap may slide, and says so if the number does not fit', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const touch = await fingers(page);
  await tap(page, 5);
  for (const [{ name }, slide] of [
    [roomy, 12],
    [other, 18],
  ]) {
    const { x, y } = await centre(cell(page, name));
    await touch.glide([
      { x: x - slide / 2, y },
      { x: x + slide / 2, y },
    ]);
    await expect(cell(page, name)).toHaveAttribute('data-value', '5');
  }
  const small = puzzle.open.find(({ regionSize }) => regionSize < 5);
  await cell(page, small.name).tap();
  await expect(page.getByRole('main').getByRole('status')).toHaveText(
    `This region only goes up to ${small.regionSize}, so it has no 5.`,
  );
});

test('a key held for a note still writes notes once Notes is switched on', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const touch = await fingers(page);
  await touch.down(await centre(button(page, 3)));
  await page.getByText('Each cell you tap gets the note 3.').waitFor();
  await touch.up();
  await tap(page, 'Notes');
  await cell(page, roomy.name).tap();
  await expect(cell(page, roomy.name)).toHaveAccessibleName(/note 3/);
});

test('Review that was left open stays closed at the next finish', async ({ page }) => {
  const [first, next] = [knownPuzzle(6, 'easy'), knownPuzzle(6, 'easy', 1)];
  await openPuzzle(page, first);
  for (const name of ['Hint', 'Show why', 'Close']) await tap(page, name);
  await fill(page, first.open);
  await tap(page, 'Review');
  await page.getByRole('button', { name: /^Practise/ }).tap();
  await button(page, 'Your turn').waitFor();
  await openPuzzle(page, next);
  await fill(page, next.open);
  await expect(solved(page)).toBeVisible();
  await button(page, 'Review').tap({ trial: true });
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
