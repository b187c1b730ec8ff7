import { readFileSync } from 'node:fs';
import { addPuzzle } from './support/home';
import { chooseFile, finding } from './support/drawing';
import { codeOf } from './support/links';
import { button, expect, knownPuzzle, numbers, openPuzzle, tap, test } from './support/player';

const puzzle = knownPuzzle(6, 'easy');

const AWKWARD = readFileSync(new URL('../puzzles/awkward.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const rowsOf = (cells) =>
  [0, 1, 2, 3, 4, 5].map((row) => cells.slice(6 * row, 6 * row + 6).join(';'));
const SHEET = [...rowsOf(puzzle.givens.map((clue) => clue || '')), ...rowsOf(puzzle.regions)];

async function showOpenScreen(page) {
  await page.goto('./');
  await addPuzzle(page, 'open');
  await button(page, 'Paste').waitFor();
}

async function expectPlaying(page) {
  await expect(button(page, 'Hint')).toBeVisible();
  expect(await numbers(page)).toEqual(puzzle.givens);
}

test('a link is found in a pasted chat message, and only on a tap', async ({ page }) => {
  await page.goto('./');
  const link = `https://example.org/suguru/?utm_source=chat#p=${codeOf(puzzle)}`;
  const message = `[09:41] Stuck again 😅 (${link}). Any idea?`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await addPuzzle(page, 'open');
  await expect(page.getByRole('textbox')).toHaveValue('');
  await tap(page, 'Paste');
  await expectPlaying(page);
});

test('a file with a short row is refused by row, and mended in the box', async ({ page }) => {
  await showOpenScreen(page);
  const short = SHEET.with(8, SHEET[8].replace(/;\d+$/, ''));
  await chooseFile(page, 'sheet.csv', `\ufeff${short.join('\r\n')}`);
  await expect(page.getByRole('alert')).toHaveText(
    'Row 3 of the regions has 5 cells, but the other rows have 6.',
  );
  const box = page.getByRole('textbox');
  await expect(box).toHaveValue(short.join('\n'));
  await box.fill(SHEET.join('\n'));
  await tap(page, 'Open');
  await expectPlaying(page);
});

test('a line that was left out is named over the puzzle', async ({ page }) => {
  await showOpenScreen(page);
  await chooseFile(page, 'sheet.csv', ['7;;;;;', ...SHEET].join('\n'));
  await expectPlaying(page);
  await expect(page.getByText('Line 1 was left out')).toBeVisible();
});

test('a picture and a huge file are refused, and a good file opens', async ({ page }) => {
  await showOpenScreen(page);
  await chooseFile(page, 'photo.png', await page.screenshot());
  await expect(page.getByRole('alert')).toHaveText(/not plain text/);
  await chooseFile(page, 'huge.txt', Buffer.alloc(1 << 20, '1'));
  await expect(page.getByRole('alert')).toHaveText(/over 256 KB/);
  await expect(page.getByRole('textbox')).toHaveValue('');
  await chooseFile(page, 'sheet.csv', SHEET.join('\r\n'));
  await expectPlaying(page);
});

test('what is typed outlives a bad paste, a bad file and a reload', async ({ page }) => {
  await showOpenScreen(page);
  const [box, typed] = [page.getByRole('textbox'), SHEET.slice(0, 8).join('\n')];
  await box.fill(typed);
  await page.evaluate(() => navigator.clipboard.writeText('See you tonight'));
  await tap(page, 'Paste');
  await expect(page.getByRole('alert')).toHaveText(/No puzzle was found/);
  await chooseFile(page, 'half.txt', '1 - -\n- - -');
  await expect(page.getByRole('alert')).toHaveText(/only one grid/);
  await expect(box).toHaveValue(typed);
  await page.reload();
  await expect(box).toHaveValue(typed);
});

test('a number is explained, and several puzzles are a choice', async ({ page }) => {
  await showOpenScreen(page);
  await page.getByRole('textbox').fill('No. 3724-5228');
  await tap(page, 'Open');
  await expect(page.getByRole('alert')).toHaveText(/only names a puzzle/);
  await chooseFile(page, 'two.csv', ['1;;', 'A;A;A', '', ...SHEET].join('\n'));
  await button(page, 'Puzzle 1 · 3×1').waitFor();
  await tap(page, 'Puzzle 2 · 6×6');
  await expectPlaying(page);
});

test('the typing example is a puzzle that can be played', async ({ page }) => {
  await showOpenScreen(page);
  await page.getByRole('textbox').fill(await page.locator('pre').textContent());
  await tap(page, 'Open');
  await expect(button(page, 'Hint')).toBeVisible();
});

test("Excel's Unicode text opens", async ({ page }) => {
  await showOpenScreen(page);
  const text = `\ufeff${SHEET.join('\r\n').replaceAll(';', '\t')}`;
  await chooseFile(page, 'sheet.txt', Buffer.from(text, 'utf16le'));
  await expectPlaying(page);
});

test('a link with no solution or several opens in the editor, with the reason', async ({
  page,
}) => {
  for (const [id, reason] of [
    ['clue-left-out-01', /^Several solutions[.,] /],
    ['clue-mistyped-14', /^No solution\. Check this clue/],
    ['random-layout-29', /^No solution\. The marked cells around [A-H]\d can never be filled/],
  ]) {
    const awkward = AWKWARD.find((grid) => grid.id === id);
    await openPuzzle(page, awkward);
    await expect(finding(page)).toHaveText(reason);
  }
  await tap(page, 'Back');
  await expect(button(page, 'Add a puzzle')).toBeVisible();
});

test('a slow search for a hint can be cancelled, and asked for again', async ({ page }) => {
  // Holding back the download that has the search makes it slow on any machine.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*extras*.wasm', (route) => released.then(() => route.continue()));
  await openPuzzle(page, knownPuzzle(6, 'beyond'));
  const panel = page.getByRole('region', { name: 'Explanation' });
  await tap(page, 'Hint');
  await expect(panel).toContainText('Searching for the shortest reason');
  await tap(page, 'Cancel');
  await expect(panel).toBeHidden();
  release();
  await tap(page, 'Hint');
  await expect(button(page, 'Show why')).toBeVisible();
});
