import config from '../../playwright.config';
import { settled } from './support/fingers';
import {
  boardLabels,
  cell,
  expect,
  fill,
  knownPuzzle,
  openPuzzle,
  tap,
  test,
} from './support/player';

// As in an Android browser, which draws no text under 8 pixels.
test.use({
  launchOptions: { ...config.use.launchOptions, args: ['--blink-settings=minimumFontSize=8'] },
  viewport: { width: 320, height: 568 },
  deviceScaleFactor: 2.625,
});

const puzzle = knownPuzzle(15, 'expert');

async function ink(page) {
  await page.evaluate(() => document.fonts.ready);
  await settled(page);
  return page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
}

test('a minimum font size and 200% text leave each digit in its own cell', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await page.addStyleTag({ content: ':root { font-size: 200% }' });
  await tap(page, 'Auto-notes');
  await expect(cell(page, puzzle.open[0].name)).toHaveAccessibleName(/note/);
  const cells = await page.locator('canvas').evaluate((canvas) => {
    const side = canvas.width / 15;
    const hasInk = (...box) =>
      canvas
        .getContext('2d')
        .getImageData(...box.map(Math.round))
        .data.some(Boolean);
    return Array.from({ length: 225 }, (_, at) => {
      const [x, y] = [(at % 15) * side, Math.floor(at / 15) * side];
      const edges = [
        [x, y, side, 1],
        [x, y, 1, side],
        [x, y + side - 1, side, 1],
        [x + side - 1, y, 1, side],
      ];
      return { written: hasInk(x, y, side, side), spills: edges.some((edge) => hasInk(...edge)) };
    });
  });
  expect(cells).toEqual(Array(225).fill({ written: true, spills: false }));
});

test('a board redrawn cell by cell looks as one drawn afresh, in each theme', async ({ page }) => {
  await openPuzzle(page, puzzle);
  const clues = await ink(page);
  await tap(page, 'Auto-notes');
  await fill(
    page,
    puzzle.open.slice(20, 28).map((open, nth) => (nth % 2 ? { ...open, answer: 1 } : open)),
  );
  await tap(page, 'Undo');
  const seen = [clues];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const [drawn, labels] = [await ink(page), await boardLabels(page)];
    expect(seen.includes(drawn)).toBe(false);
    seen.push(drawn);
    await page.reload();
    await expect.poll(() => boardLabels(page)).toEqual(labels);
    await expect.poll(async () => (await ink(page)) === drawn, colorScheme).toBe(true);
  }
});

test('a selected number puts a disc behind its equals, and colours no cell', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'Auto-notes');
  const paper = () => page.locator('svg:has(> rect)').first().innerHTML();
  const before = [await ink(page), await paper()];
  await cell(page, puzzle.cells[puzzle.givens.indexOf(3)].name).tap();
  const discs = async (kind) =>
    (await page.locator(`[data-matches=${kind}]`).getAttribute('d')).split('M').length - 1;
  const labels = await boardLabels(page);
  await expect
    .poll(() => discs('numbers'))
    .toBe(puzzle.givens.filter((given) => given === 3).length);
  expect(await discs('notes')).toBe(labels.filter((label) => /note[^r]*3/.test(label)).length);
  expect([await ink(page), await paper()].join() === before.join()).toBe(true);
});
