import {
  button,
  expect,
  fill,
  fromMore,
  knownPuzzle,
  numbers,
  openPuzzle,
  tap,
  test,
} from './support/player';

const puzzle = knownPuzzle(6, 'easy');

async function play(page, from, to) {
  await fill(page, puzzle.open.slice(from, to));
  await expectFilled(page, to);
}

function expectFilled(page, count) {
  const board = [...puzzle.givens];
  for (const { index, answer } of puzzle.open.slice(0, count)) board[index] = answer;
  return expect.poll(() => numbers(page)).toEqual(board);
}

/** Puts `main` in place of the game's main copy, if given, and returns the texts set aside. */
function visitDatabase(page, main?) {
  return page.evaluate(async (main) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('suguru'));
    const transaction = database.transaction(['records', 'set-aside'], 'readwrite');
    const records = transaction.objectStore('records');
    const game = (await done(records.getAll())).find(({ key }) => key.startsWith('game-'));
    if (main) records.put({ ...game, main });
    const aside = await done(transaction.objectStore('set-aside').getAll());
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    return aside.map(({ text }) => text);
  }, main);
}

test('two tabs that take turns on one game keep every move', async ({ page, context }) => {
  await openPuzzle(page, puzzle);
  await play(page, 0, 1);
  const other = await context.newPage();
  await other.goto('./');
  await play(other, 1, 2);
  await play(page, 2, 3);
  await play(other, 3, 4);
  await page.reload();
  await expectFilled(page, 4);
});

/** Keeps every write waiting, from a page of the same site. Returns the way to let them go. */
async function stallStorage(context) {
  const other = await context.newPage();
  await other.goto('./manifest.json');
  await other.evaluate(async () => {
    const opening = indexedDB.open('suguru');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const meta = opening.result.transaction('meta', 'readwrite').objectStore('meta');
    const spin = () => (meta.get(0).onsuccess = spin);
    spin();
  });
  return () => other.close();
}

test('moves show while storage stalls, and are stored when it wakes', async ({ page, context }) => {
  await openPuzzle(page, puzzle);
  const wake = await stallStorage(context);
  await play(page, 0, 3);
  await wake();
  const other = await context.newPage();
  await expect(async () => {
    await other.goto('./');
    await button(other, 'Hint').waitFor();
    expect(await numbers(other)).toEqual(await numbers(page));
  }).toPass();
});

test('two tabs that move before either has stored keep both moves', async ({ page, context }) => {
  await openPuzzle(page, puzzle);
  await play(page, 0, 1);
  const other = await context.newPage();
  await other.goto('./');
  await expectFilled(other, 1);

  const wake = await stallStorage(context);
  await play(page, 1, 2);
  await fill(other, [puzzle.open[2]]);
  await wake();
  await expectFilled(page, 3);
  await expectFilled(other, 3);
});

test('a move is kept although the page goes in the same instant', async ({ page }) => {
  await openPuzzle(page, puzzle);
  // Without frames and timers, only the flush on leaving can store anything.
  const withoutTimers = () => (window.requestAnimationFrame = window.setTimeout = () => 0);
  for (const count of [1, 2, 3]) {
    await page.evaluate(withoutTimers);
    await play(page, count - 1, count);
    await page.reload();
    await expectFilled(page, count);
  }
});

test('moves are kept although the page goes while storage is busy', async ({ page, context }) => {
  await openPuzzle(page, puzzle);
  const wake = await stallStorage(context);
  await play(page, 0, 2);
  await page.goto('./manifest.json');
  await wake();
  await page.goto('./');
  await expectFilled(page, 2);
  await play(page, 2, 3);
  await page.reload();
  await expectFilled(page, 3);
});

test('a tab that closes late does not undo what another has played since', async ({
  page,
  context,
}) => {
  await openPuzzle(page, puzzle);
  await play(page, 0, 1);
  const other = await context.newPage();
  await other.goto('./');
  await play(other, 1, 3);
  const wake = await stallStorage(context);
  // Not Pause: this tab's heartbeat may have taken the lease, and a pause would then hide the board.
  await fromMore(page, 'Auto-notes');
  await page.goto('./manifest.json');
  await other.goto('./manifest.json');
  await wake();
  await page.goto('./');
  await expectFilled(page, 3);
});

test('a damaged record is set aside, and its spare copy takes over', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await play(page, 0, 2);
  // The board comes back only once both moves are in the database.
  await page.reload();
  await expectFilled(page, 2);
  // A page of the same site on which the game does not run.
  await page.goto('./manifest.json');
  // A write that the page left on parting would replace the damaged record before it is read.
  await page.evaluate(() => localStorage.clear());
  await visitDatabase(page, '{"version":1,"chec');

  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('last good copy');
  await expectFilled(page, 2);
  expect(await visitDatabase(page)).toEqual(['{"version":1,"chec']);
});

test('a write left on parting mends a damaged record, with no warning', async ({
  page,
  context,
}) => {
  await openPuzzle(page, puzzle);
  await page.reload();
  await expectFilled(page, 0);
  const wake = await stallStorage(context);
  await play(page, 0, 2);
  await page.goto('./manifest.json');
  await wake();
  await visitDatabase(page, '{"version":1,"chec');

  await page.goto('./');
  await expectFilled(page, 2);
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await visitDatabase(page)).toEqual([]);
});

test('a refused write is shown, play goes on, and saving catches up', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeSpace = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await play(page, 0, 2);
  await expect(page.getByRole('alert')).toContainText('The disk is full.');

  await page.evaluate(() => window.freeSpace());
  await play(page, 2, 3);
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expectFilled(page, 3);
});

test('a browser without storage says so and still plays', async ({ page }) => {
  await page.addInitScript(() => delete window.indexedDB);
  await openPuzzle(page, puzzle);
  await play(page, 0, 2);
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await tap(page, 'Dismiss');
  await expect(page.getByText('Not being saved', { exact: true })).toBeVisible();
});

test('a reload returns to the game, not to the link that opened the tab', async ({ page }) => {
  await openPuzzle(page, knownPuzzle(15, 'easy'));
  await tap(page, 'Back');
  await tap(page, 'New puzzle');
  await button(page, 'Hint').waitFor();
  const chosen = await numbers(page);
  await page.reload();
  await expect.poll(() => numbers(page)).toEqual(chosen);
});
