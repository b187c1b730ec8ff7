import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, fill, fromMore, knownPuzzle, openPuzzle, tap, test } from './support/player';

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).tap();
const status = (page) => page.locator('#print-status');

async function save(page, label = 'Save picture') {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, label)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Each chunk's name and contents, once its checksum has been checked. */
function chunksOf(png: Buffer): [string, Buffer][] {
  const chunks: [string, Buffer][] = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const end = at + 8 + png.readUInt32BE(at);
    expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(at + 4, end)));
    chunks.push([png.toString('latin1', at + 4, at + 8), png.subarray(at + 8, end)]);
  }
  return chunks;
}

/** For each cell of a picture, whether it has black ink between its walls. */
function inkedCells(path: string, side: number): boolean[] {
  const [cell, margin] = [200, 40];
  const pixels = side * cell + 2 * margin;
  const draw = ['draw', '-q', '-c', 'gray', '-r', '600', '-F', 'pgm', '-o', `${path}.pgm`, path];
  execFileSync('mutool', draw);
  const pgm = readFileSync(`${path}.pgm`);
  expect(pgm.toString('latin1', 0, 20)).toContain(`${pixels} ${pixels}`);
  const grey = pgm.subarray(-pixels * pixels);
  return Array.from({ length: side * side }, (_, index) => {
    const [column, row] = [index % side, Math.floor(index / side)];
    const middle = (margin + (row + 0.5) * cell) * pixels + margin + column * cell;
    return grey.subarray(middle + 30, middle + cell - 30).some((shade) => shade < 64);
  });
}

test('a puzzle is saved as a PNG to print, and its solution as an SVG that counts', async ({
  page,
}) => {
  const puzzle = knownPuzzle(6, 'easy');
  await openPuzzle(page, puzzle);
  await fromMore(page, 'Print');
  await choose(page, 'PNG');
  await expect(status(page)).toHaveText('54 × 54 mm at 600 dpi');
  const png = await save(page);
  await expect(status(page)).toHaveText('The picture is ready.');
  expect(png).toMatch(/suguru-\d{4}-\d{4}\.png$/);
  const resolutions = chunksOf(readFileSync(png)).filter(([name]) => name === 'pHYs');
  expect(resolutions.map(([, data]) => Math.round(data.readUInt32BE(0) * 0.0254))).toEqual([600]);
  expect(inkedCells(png, 6)).toEqual(puzzle.givens.map(Boolean));

  await choose(page, 'SVG');
  await choose(page, 'Tinted');
  await choose(page, 'Solution');
  await expect(page.getByRole('dialog')).toContainText('counts as a hint');
  await expect(page.getByRole('img', { name: 'Solution' })).toHaveCount(0);
  await tap(page, 'Show it anyway');
  await expect(page.getByRole('img', { name: 'Solution' })).toBeVisible();
  const svg = await save(page);
  expect(svg).toBe(png.replace(/\.png$/, '-tinted-solution.svg'));
  expect(readFileSync(svg, 'utf8').match(/<use/g)).toHaveLength(36);

  await tap(page, 'Back');
  await fill(page, puzzle.open);
  await expect(page.getByRole('main')).toContainText(/solution|one hint/);
});

test('a pack becomes a book, and each of its puzzles a picture, on a phone on its side', async ({
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('./');
  await tap(page, 'My games');
  await tap(page, 'Print');
  await page.getByRole('slider', { name: 'Number of puzzles' }).fill('2');
  const options = await page.locator('.desk > .scroll').boundingBox();
  expect(options?.height).toBeGreaterThan(250);
  await choose(page, '6×9 in');
  const book = await save(page, 'Save PDF');
  expect(execFileSync('pdfinfo', [book], { encoding: 'utf8' })).toContain('432 x 648');
  const text = execFileSync('pdftotext', ['-raw', book, '-'], { encoding: 'utf8' });

  await choose(page, 'SVG');
  const first = await save(page);
  await tap(page, 'Which puzzle: one more');
  const numbers = `${first} ${await save(page)}`.match(/\d{4}-\d{4}(?=\.svg)/g);
  expect(numbers).toEqual(text.match(/\d{4}-\d{4}/g));
});
