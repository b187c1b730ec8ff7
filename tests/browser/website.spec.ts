import { devices } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { preview } from 'vite';
import { writeServiceWorker } from '../../ui/build/website';
import { newTimedSession } from '../engine';
import { addPuzzle } from './support/home';
import { codeOf } from './support/links';
import { choosePicture, photoOf, printed } from './support/pictures';
import {
  button,
  expect,
  fill,
  knownPuzzle,
  numbers,
  openPuzzle,
  solved,
  tap,
  test,
} from './support/player';

const puzzle = knownPuzzle(6, 'easy');

/** A copy of the site on a server of its own, which a test may change or switch off. */
async function hostCopy() {
  const folder = test.info().outputPath('site');
  cpSync('ui/dist/web', folder, { recursive: true });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/suguru/',
    build: { outDir: folder },
    preview: { port: 0 },
  });
  return { folder, server, address: server.resolvedUrls.local[0] };
}

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the browser finds nothing against installing the site', async ({ page, context }) => {
    await page.goto('./');
    await keptOffline(page);
    const devtools = await context.newCDPSession(page);
    const { url, errors } = await devtools.send('Page.getAppManifest');
    expect([url, errors]).toEqual([new URL('manifest.json', page.url()).href, []]);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's profile is always private.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });

  test('after one visit, a link opens and a puzzle is made offline', async ({ page }) => {
    const { server, address } = await hostCopy();
    await page.goto(address);
    await keptOffline(page);
    await page.goto('about:blank');
    await server.close();

    await page.goto(`${address}?from=chat#p=${codeOf(puzzle)}`);
    await fill(page, puzzle.open);
    await expect(solved(page)).toBeVisible();
    // The review runs in the module that the first load leaves out.
    await tap(page, 'Review');
    await expect(page.getByRole('dialog')).toContainText('single');
    await tap(page, 'Close');
    await tap(page, 'New puzzle');
    await tap(page, 'Start');
    await expect.poll(() => numbers(page)).toContain(0);
  });

  test('the picture reader is fetched on first use, and then scans offline', async ({ page }) => {
    const { server, address } = await hostCopy();
    const isKept = () =>
      page.evaluate(async () => {
        const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const requests = (await Promise.all(all.map((cache) => cache.keys()))).flat();
        return requests.some(({ url }) => /wasm_scan.*\.wasm$/.test(url));
      });
    await page.goto(address);
    await keptOffline(page);
    expect(await isKept()).toBe(false);
    await addPuzzle(page, 'scan');
    await expect.poll(isKept).toBe(true);
    await page.goto('about:blank');
    await server.close();

    await page.goto(address);
    await addPuzzle(page, 'scan');
    await choosePicture(page, await photoOf(page, printed(puzzle)));
    await tap(page, 'Play');
    await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
  });

  test('after one visit, the screens that load late open offline', async ({ page }) => {
    const { server, address } = await hostCopy();
    await page.goto(address);
    await keptOffline(page);
    await server.close();

    await page.reload();
    const places = page.getByRole('navigation').getByRole('button');
    await expect(places).toHaveCount(8);
    // The picture reader is kept only once it has been used.
    for (const place of await places.filter({ hasNotText: 'Scan' }).all()) {
      await place.tap();
      // Only a screen that has loaded has this button.
      await tap(page, 'Back');
    }
  });

  test('an update leaves the open game alone, and arrives on the next visit', async ({ page }) => {
    const { folder, server, address } = await hostCopy();
    await page.goto(`${address}#p=${codeOf(puzzle)}`);
    await keptOffline(page);
    await fill(page, puzzle.open.slice(0, 1));
    await page.evaluate(() => (window.neverReloaded = true));

    // In the new release, every file of the old one is gone.
    const index = join(folder, 'index.html');
    renameSync(join(folder, 'assets'), join(folder, 'newer'));
    writeFileSync(index, readFileSync(index, 'utf8').replaceAll('./assets/', './newer/'));
    writeServiceWorker(folder);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
    await expect.poll(() => page.evaluate(isWaiting)).toBe(true);

    await fill(page, puzzle.open.slice(1, 2));
    await tap(page, 'Back');
    await tap(page, 'Learn');
    await expect(page.getByRole('heading', { name: 'Learn', exact: true })).toBeVisible();
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

    await expect(async () => {
      await page.goto('about:blank');
      await page.goto(address);
      expect(await page.locator('script[src]').getAttribute('src')).toContain('newer/');
    }).toPass();
    const { index: cell, answer } = puzzle.open[1];
    await expect.poll(async () => (await numbers(page))[cell]).toBe(answer);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
    await server.close();
  });
});

test('the first load, up to a playable board, is at most 500 KB gzipped', async ({
  page,
  context,
  baseURL,
}) => {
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
  expect(bytes).toBeLessThanOrEqual(500_000);
});

test('a Daily beyond the first download is fetched, and is the one of its date', async ({
  page,
}) => {
  const date = '2031-03-04';
  const { send, setClock } = newTimedSession();
  setClock(Date.parse(`${date}T12:00Z`));
  const { givens } = send({ type: 'open_daily', date }).game.puzzle;
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await page.goto('./');
  await page.getByRole('button', { name: /Daily/ }).first().tap();
  await expect.poll(() => numbers(page)).toEqual(givens);
});

test('a hosted site carries the files that vouch for the app', async () => {
  const outDir = test.info().outputPath('site');
  const env = {
    ...process.env,
    SUGURU_WEB_URL: 'https://example.org/',
    SUGURU_ANDROID_CERT_SHA256: 'ab'.repeat(32),
    APPLE_DEVELOPMENT_TEAM: 'ABCDE12345',
  };
  execFileSync('npx', ['vite', 'build', '--outDir', outDir], { env, stdio: 'pipe' });

  const read = (name) => JSON.parse(readFileSync(join(outDir, '.well-known', name), 'utf8'));
  expect(read('assetlinks.json')[0].target.package_name).toBe('app.suguru.game');
  const [{ appIDs }] = read('apple-app-site-association').applinks.details;
  expect(appIDs).toEqual(['ABCDE12345.app.suguru.game']);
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
