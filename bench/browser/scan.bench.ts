import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { addPuzzle } from '../../tests/browser/support/home';
import { button, expect, test } from '../../tests/browser/support/player';

/** A folder of 12-megapixel photos, which `bench/run scan` makes. */
const folder = process.env.SUGURU_LARGE_PHOTOS;

/** The resident memory of the page's process, with its Workers: now, and the most so far. */
function megabytes(id) {
  const status = readFileSync(`/proc/${id}/status`, 'utf8');
  return ['VmRSS', 'VmHWM'].map((name) => status.match(`${name}:\\s*(\\d+)`)[1] / 1024);
}

test.skip(!folder || process.platform !== 'linux');

test('the download of the reader', () => {
  const assets = 'ui/dist/web/assets';
  const names = readdirSync(assets).filter((name) => /scan|decoder/i.test(name));
  const bytes = names.map((name) => gzipSync(readFileSync(join(assets, name))).length);
  console.log(`Gzipped: ${names.map((name, at) => `${name} ${bytes[at]}`).join(', ')}`);
});

test('from a chosen photo to its reading', async ({ browser, baseURL }) => {
  const devtools = await browser.newBrowserCDPSession();
  const pages = async () =>
    (await devtools.send('SystemInfo.getProcessInfo')).processInfo.filter(
      ({ type }) => type === 'renderer',
    );
  for (const line of readFileSync(join(folder, 'expected.jsonl'), 'utf8').trim().split('\n')) {
    const { file, givens } = JSON.parse(line);
    const page = await browser.newPage({ baseURL, hasTouch: true, serviceWorkers: 'block' });
    await page.goto('./');
    await addPuzzle(page, 'scan');
    await button(page, 'Choose a picture').waitFor();
    const [{ id, cpuTime }] = (await pages()).toSorted((a, b) => b.cpuTime - a.cpuTime);
    const [[before], start] = [megabytes(id), performance.now()];
    await page.locator('input[type=file]').last().setInputFiles(join(folder, file));
    const [board, noNumber] = [
      page.getByRole('img', { name: /as it was read/ }),
      button(page, 'No number'),
    ];
    await board.or(noNumber).waitFor();
    const [ms, [, peak]] = [performance.now() - start, megabytes(id)];
    const cpu = (await pages()).find((process) => process.id === id).cpuTime - cpuTime;
    const figures = [ms, cpu * 1000, peak - before].map(Math.round);
    console.log(`${file}: ${figures[0]} ms, ${figures[1]} ms of CPU, ${figures[2]} MB more`);
    while (await noNumber.isVisible()) await noNumber.tap();
    await expect(board).toHaveAccessibleName(
      new RegExp(`Clues: \\D?${givens.filter(Boolean).length}\\b`),
    );
    await page.close();
  }
});
