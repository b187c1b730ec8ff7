import { devices } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { newTimedSession } from '../engine';
import { codeOf } from './support/links';
import {
  button,
  expect,
  fill,
  knownPuzzle,
  numbers,
  openPuzzle,
  tap,
  test,
} from './support/player';

const puzzle = knownPuzzle(6, 'easy');

/** The gzipped bytes that a new player downloads, up to a playable board. */
async function firstLoad(page, context, baseURL) {
  const files = new Set();
  await page.clock.setFixedTime('2027-01-01');
  context.on('request', (request) => files.add(request.url().replace(baseURL, '') || 'index.html'));
  await page.goto('./');
  await tap(page, 'New puzzle');
  await button(page, 'Hint').waitFor();

  expect([...files].join()).toContain('.wasm');
  const gzipped = (file) => gzipSync(readFileSync(join('ui/dist/web', file))).length;
  const bytes = [...files].map(gzipped).reduce((sum, size) => sum + size);
  console.log(`First load: ${Math.round(bytes / 1000)} KB gzipped.`);
  return bytes;
}

test('the first load is at most 560 KB gzipped', async ({ page, context, baseURL }) => {
  expect(await firstLoad(page, context, baseURL)).toBeLessThanOrEqual(560_000);
});

test('the Daily of a far day is fetched, and is the one of its date', async ({ page }) => {
  const date = '2031-03-04';
  const { send, setClock } = newTimedSession();
  setClock(Date.parse(`${date}T12:00Z`));
  const { givens } = send({ type: 'open_daily', date }).game.puzzle;
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await page.goto('./');
  await page.getByRole('button', { name: /Daily/ }).first().tap();
  await expect.poll(() => numbers(page)).toEqual(givens);
});

test.describe('on a phone', () => {
  test.use({ userAgent: devices['Pixel 7'].userAgent });

  test('a link offers to open in the app, until the first move', async ({ page }) => {
    await openPuzzle(page, puzzle);
    const offer = page.getByRole('link', { name: 'Open in the app' });
    await expect(offer).toHaveAttribute('href', `suguru://p/${codeOf(puzzle)}`);
    await fill(page, puzzle.open.slice(0, 1));
    await expect(offer).toBeHidden();
  });

  test("the system's share sheet gets the site's own address", async ({ page, baseURL }) => {
    // Chromium on Linux has no share sheet.
    await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
    await openPuzzle(page, puzzle);
    await tap(page, 'More');
    await tap(page, 'Share');
    await tap(page, 'QR code and more');
    await tap(page, 'Send…');
    const text = `${baseURL}#p=${codeOf(puzzle)}`;
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text });
  });
});

for (const [locale, words] of [
  ['en-US', 'needs WebAssembly'],
  ['nl-BE', 'WebAssembly nodig'],
  ['de-AT', 'braucht WebAssembly'],
  ['fr-CA', 'besoin de WebAssembly'],
  ['es-MX', 'necesita WebAssembly'],
  ['ja-JP', 'needs WebAssembly'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a browser without WebAssembly gets a plain message', async ({ page }) => {
      await page.addInitScript(() => delete window.WebAssembly);
      await page.goto('./');
      await expect(page.getByRole('alert')).toContainText(words);
    });
  });
}
