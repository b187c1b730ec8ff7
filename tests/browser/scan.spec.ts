import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { runJob } from '../engine';
import { addPuzzle } from './support/home';
import { finding } from './support/drawing';
import { centre, fingers } from './support/fingers';
import { codeOf } from './support/links';
import { choosePicture, fromCamera, photoOf, printed } from './support/pictures';
import { button, expect, knownPuzzle, openPuzzle, relaunch, tap, test } from './support/player';
import { expectBoard, openScan } from './support/scanning';

const puzzle = knownPuzzle(6, 'hard');
const other = knownPuzzle(6, 'easy');

test('a photo is one tap from play, and so from a hint', async ({ page }) => {
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed(puzzle)), 'Take a photo');
  await expect(page.getByRole('heading', { name: '6×6 · Hard' })).toBeVisible();
  await tap(page, 'Play');
  await expectBoard(page, puzzle);
  await tap(page, 'Hint');
  await expect(page.locator('[data-hint]')).not.toBeEmpty();
});

test('a photo of 48 megapixels is read upright, and not by the Worker that holds every pixel', async ({
  page,
}) => {
  await page.route(/\/decoder-.*\.js$/, (route) => route.abort());
  await openScan(page);
  await choosePicture(page, await fromCamera(page, await photoOf(page, printed(puzzle)), 7860));
  await tap(page, 'Play');
  await expectBoard(page, puzzle);
});

test('a Sudoku is named, and leaves the draft alone', async ({ page }) => {
  const draft = { ...puzzle, givens: puzzle.givens.with(puzzle.open[0].index, 8) };
  const cells = Array.from({ length: 81 }, (_, cell) => [cell % 9, Math.floor(cell / 9)]);
  const regions = cells.map(([x, y]) => Math.floor(x / 3) + 3 * Math.floor(y / 3));
  const givens = cells.map(([x, y]) =>
    (x + y) % 3 ? 0 : 1 + ((x + 3 * y + Math.floor(y / 3)) % 9),
  );
  await openPuzzle(page, draft);
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed({ width: 9, height: 9, regions, givens })));
  await expect(page.getByText('This looks like a Sudoku')).toBeVisible();
  await relaunch(page);
  await addPuzzle(page, 'editor');
  await expectBoard(page, draft);
});

test('a misprint opens in the editor as it stands, over the photo', async ({ page }) => {
  const misprinted = { ...puzzle, givens: puzzle.givens.with(puzzle.open[0].index, 8) };
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed(misprinted)));
  await tap(page, 'Check in the editor');
  await expectBoard(page, misprinted);
  await expect(finding(page)).toContainText(puzzle.open[0].name);
  await expect(page.locator('main svg image')).toHaveAttribute('href', /^data:image\/jpeg/);
  await tap(page, 'Back');
  await expect(page.getByText('This reading needs a check.')).toBeVisible();
  await expect(button(page, 'Play')).toBeHidden();
});

test('the cells that a missing clue leaves open are marked over the photo', async ({ page }) => {
  const { width, height, regions } = puzzle;
  const readings = puzzle.givens.map((_, cell) => {
    const read = { width, height, regions, givens: puzzle.givens.with(cell, 0) };
    return { read, ...runJob('editor', { type: 'examine', puzzle: read, numbers: read.givens }) };
  });
  const { read, verdict } = readings.find(
    ({ verdict, slips }) => verdict.cells?.length > 4 && slips[0]?.kind === 'missing_clue',
  );
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed(read)));
  await tap(page, 'Check in the editor');
  await expect(finding(page)).toContainText(`${verdict.cells.length} marked cells`);
  const marks = page.locator('main svg .marked');
  await expect(marks).toBeVisible();
  const shown = await marks.evaluate((path, width) => {
    const photo = document.querySelector('main svg image');
    const isOnTop = photo.compareDocumentPosition(path) & Node.DOCUMENT_POSITION_FOLLOWING;
    const centreOf = (cell) => new DOMPoint((cell % width) + 0.5, Math.floor(cell / width) + 0.5);
    return [...Array(width * width).keys()].filter(
      (cell) => isOnTop && path.isPointInFill(centreOf(cell)),
    );
  }, width);
  expect(shown).toEqual(verdict.cells);
});

test('a board with a corner cut out is named, and not offered for play', async ({ page }) => {
  const paper = '<rect x="-4" y="-4" width="52" height="52" fill="#eee9dd"/>';
  const walls = '<path d="M50 0V50H0" fill="none" stroke="#111" stroke-width="4"/>';
  await openScan(page);
  const cut = printed(puzzle).replace('</svg>', `${paper}${walls}</svg>`);
  await choosePicture(page, await photoOf(page, cut));
  await expect(page.getByText('does not seem to be a whole rectangle')).toBeVisible();
  await expect(button(page, 'Play')).toBeHidden();
});

test('a grid of which only the walls show is found unaided', async ({ page }) => {
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed(puzzle, 'none')));
  await tap(page, 'Play');
  await expectBoard(page, puzzle);
});

test('the player picks one of several grids, and Back offers them again', async ({ page }) => {
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed(puzzle) + printed(other)));
  await page.getByRole('button', { name: /^Puzzle 1/ }).tap();
  await expect(page.getByRole('heading', { name: '6×6 · Hard' })).toBeVisible();
  await tap(page, 'Mark the corners');
  await tap(page, 'Back');
  await expect(button(page, 'Play')).toBeVisible();
  await tap(page, 'Back');
  await page.getByRole('button', { name: /^Puzzle 2/ }).tap();
  await tap(page, 'Play');
  await expectBoard(page, other);
});

test('a grid that is not found is read between four dragged corners', async ({ page }) => {
  // Without inner lines nothing looks like a cell, and strokes at the corners hide the grid's outline.
  const strokes =
    '<path d="M-30 -30L0 0M300 0L330 -30M300 300L330 330" stroke="#111" stroke-width="4"/>';
  const paper = await page.context().newPage();
  await paper.setContent(`<div style="padding: 30px; width: 300px; line-height: 0">
    ${printed(puzzle, 'none').replace('</svg>', `${strokes}</svg>`)}</div>`);
  const buffer = await paper.locator('div').screenshot();
  await paper.close();
  await openScan(page);
  await choosePicture(page, buffer);
  await expect(page.getByText('No grid was found.')).toBeVisible();
  const { x, y, width } = await page.locator('canvas').boundingBox();
  const hand = await fingers(page);
  for (const [at, [right, down]] of [
    [1, 1],
    [11, 1],
    [11, 11],
    [1, 11],
  ].entries()) {
    const to = { x: x + (right * width) / 12 + 2, y: y + (down * width) / 12 - 2 };
    await hand.glide([await centre(button(page, `Corner ${at + 1}`)), to]);
  }
  await tap(page, 'Read this grid');
  await tap(page, 'Play');
  await expectBoard(page, puzzle);
});

test('a QR code of ours opens its puzzle', async ({ page }) => {
  const text = `suguru://p/${codeOf(puzzle)}`;
  const { size, path } = runJob('print', { type: 'qr', text }).picture;
  const code = `<svg width="300" viewBox="0 0 ${size} ${size}"><path d="${path}"/></svg>`;
  await openScan(page);
  await choosePicture(page, await photoOf(page, code));
  await expectBoard(page, puzzle);
  await expect(button(page, 'Hint')).toBeVisible();
});

test('a screenshot in the dark theme lies light beneath the editor', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openPuzzle(page, puzzle);
  await expectBoard(page, puzzle);
  const screenshot = await page.screenshot();
  await page.emulateMedia({ colorScheme: 'light' });
  await tap(page, 'Back');
  await addPuzzle(page, 'scan');
  await choosePicture(page, screenshot);
  await tap(page, 'Compare, or add my numbers');
  const green = await page.locator('main svg image').evaluate((image, { index }) => {
    const context = new OffscreenCanvas(6, 6).getContext('2d');
    return image.decode().then(() => {
      context.drawImage(image, 0, 0, 6, 6);
      return context.getImageData(index % 6, Math.floor(index / 6), 1, 1).data[1];
    });
  }, puzzle.open[0]);
  expect(green).toBeGreaterThan(180);
});

test("a screenshot of the game's own board can be pasted or dropped", async ({ page }) => {
  await openPuzzle(page, puzzle);
  const bytes = [...(await page.screenshot())];
  await tap(page, 'Back');
  await addPuzzle(page, 'scan');
  await page.evaluate((bytes) => {
    const picture = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
    return navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
  }, bytes);
  await tap(page, 'Paste');
  await expect(page.getByRole('heading', { name: '6×6 · Hard' })).toBeVisible();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'other.jpg'));
      return data;
    },
    [...(await photoOf(page, printed(other)))],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await tap(page, 'Play');
  await expectBoard(page, other);
});

test('a file that cannot be read is refused with its cause, and the draft stays', async ({
  page,
}) => {
  const draft = { ...puzzle, givens: puzzle.givens.with(puzzle.open[0].index, 8) };
  await openPuzzle(page, draft);
  await openScan(page);
  const photo = await photoOf(page, printed(other));
  const huge = readFileSync('ui/public/icon-192.png');
  [16, 20].forEach((at) => huge.writeUInt32BE(10_001, at));
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [buffer, cause] of [
    [Buffer.from('Dear diary'), 'cannot be opened as a picture'],
    [photo.subarray(0, photo.length / 2), 'damaged'],
    [huge, 'more than 100 megapixels'],
  ]) {
    await choosePicture(page, buffer);
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
  }
  await relaunch(page);
  await addPuzzle(page, 'editor');
  await expectBoard(page, draft);
});

test('Cancel stops the wait, and the next picture is read', async ({ page }) => {
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  await page.route(/wasm_scan.*\.wasm$/, (route) => delivered.then(() => route.continue()));
  await openScan(page);
  await choosePicture(page, await photoOf(page, printed(puzzle)));
  await page.locator('canvas').waitFor();
  await tap(page, 'Cancel');
  deliver();
  await choosePicture(page, await photoOf(page, printed(other)));
  await tap(page, 'Play');
  await expectBoard(page, other);
});

test('a reader that cannot be downloaded is blamed, and not the picture', async ({ page }) => {
  await page.route('**/*wasm_scan*.wasm', (route) => route.fulfill({ status: 404 }));
  await openScan(page);
  const photo = await photoOf(page, printed(puzzle));
  await choosePicture(page, photo);
  await expect(page.getByText('The picture reader could not be downloaded')).toBeVisible();
  await page.unrouteAll();
  await choosePicture(page, photo);
  await expect(button(page, 'Play')).toBeVisible();
});

test('a game that was ended while its camera was open returns to Scan, once', async ({
  page,
  context,
}) => {
  await openScan(page);
  await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Take a photo')]);
  await page.close();

  const revived = await context.newPage();
  await revived.goto('./');
  await expect(revived.getByText('closed Suguru while the camera was open')).toBeVisible();
  await relaunch(revived);
  await expect(button(revived, 'New puzzle')).toBeVisible();
});
