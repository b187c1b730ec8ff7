import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addPuzzle } from './support/home';
import { buildNextRelease, host } from './support/hosting';
import { codeOf } from './support/links';
import { choosePicture, photoOf, printed } from './support/pictures';
import { button, expect, fill, knownPuzzle, numbers, solved, tap, test } from './support/player';
import { storedRecords } from './support/saves';

test.use({ serviceWorkers: 'allow' });

const [puzzle, other] = [knownPuzzle(6, 'easy'), knownPuzzle(6, 'hard')];

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function scan(page) {
  await addPuzzle(page, 'scan');
  await choosePicture(page, await photoOf(page, printed(other)));
  await tap(page, 'Play');
  await expect.poll(() => numbers(page)).toEqual(other.givens);
}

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

test('after one visit, a scan, a link, a review and a new puzzle work offline', async ({
  page,
}) => {
  const site = await host();
  await page.goto(site.address);
  await keptOffline(page);
  await page.goto('about:blank');
  await site.close();

  await page.goto(site.address);
  await scan(page);
  await page.goto(`${site.address}?from=chat#p=${codeOf(puzzle)}`);
  await fill(page, puzzle.open);
  await expect(solved(page)).toBeVisible();
  await tap(page, 'Review');
  await expect(page.getByRole('main')).toContainText('single');
  await tap(page, 'Back');
  await tap(page, 'New puzzle');
  await tap(page, 'Start');
  await expect.poll(() => numbers(page)).toContain(0);
});

test.describe('a second build', () => {
  // In one worker, so that it is built once.
  test.describe.configure({ mode: 'default' });

  let next;
  test.beforeAll(() => {
    next = mkdtempSync(join(tmpdir(), 'suguru-'));
    buildNextRelease(next, {
      SUGURU_WEB_URL: 'https://example.org/',
      SUGURU_ANDROID_CERT_SHA256: 'ab'.repeat(32),
      APPLE_DEVELOPMENT_TEAM: 'ABCDE12345',
    });
  });
  test.afterAll(() => rmSync(next, { recursive: true }));

  const nextScript = (page) => page.locator('script[src*="next/"]');
  const releasesKept = async (page) => (await page.evaluate(() => caches.keys())).length;

  function expectFilled(page, count) {
    const board = [...puzzle.givens];
    for (const { index, answer } of puzzle.open.slice(0, count)) board[index] = answer;
    return expect(async () => expect(await numbers(page)).toEqual(board)).toPass();
  }

  /** One move into a game, the site gets the next release, and the player returns to the tab. */
  async function releaseInMidGame(page) {
    const site = await host();
    await page.goto(`${site.address}#p=${codeOf(puzzle)}`);
    await keptOffline(page);
    await fill(page, puzzle.open.slice(0, 1));
    site.publish(next);
    for (const event of ['pagehide', 'pageshow']) {
      await page.evaluate(
        (name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })),
        event,
      );
    }
    const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
    await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
    await site.close();
    return site;
  }

  /** A second tab opens on the game, and gets the next release at Home. */
  async function renewInAnotherTab(context, site) {
    const tab = await context.newPage();
    await tab.goto(site.address);
    await tap(tab, 'Back');
    await expect(nextScript(tab)).toBeAttached();
    await button(tab, 'New puzzle').waitFor();
    return tab;
  }

  test('leaves the open game alone, and takes over at Home', async ({ page }) => {
    await releaseInMidGame(page);
    await fill(page, puzzle.open.slice(1, 2));
    await expect(nextScript(page)).not.toBeAttached();

    await tap(page, 'Back');
    await expect(nextScript(page)).toBeAttached();
    await page.getByRole('button', { name: 'Continue' }).tap();
    await expectFilled(page, 2);
    await tap(page, 'Back');
    await scan(page);
    await expect.poll(() => releasesKept(page)).toBe(1);
  });

  test('leaves an old tab its own files, until that comes Home too', async ({ page, context }) => {
    const tab = await renewInAnotherTab(context, await releaseInMidGame(page));
    await page.bringToFront();
    await fill(page, puzzle.open.slice(1, 2));
    // Its screen and its WebAssembly module are of the old release, and have not been loaded yet.
    await tap(page, 'More');
    await tap(page, 'Print');
    await expect(page.getByRole('img', { name: 'Page 1' })).toBeVisible();
    await expect(nextScript(page)).not.toBeAttached();

    await tab.close();
    await tap(page, 'Back');
    await tap(page, 'Back');
    await expect(nextScript(page)).toBeAttached();
    await page.getByRole('button', { name: 'Continue' }).tap();
    await expectFilled(page, 2);
    await expect.poll(() => releasesKept(page)).toBe(1);
  });

  test('replaces an old tab at once, if it has upgraded the saves', async ({ page, context }) => {
    const tab = await renewInAnotherTab(context, await releaseInMidGame(page));
    // Both builds have one engine, so the record of a later version is written by hand.
    const upgraded = { key: 'later', main: '{"version":999}', spare: '{"version":999}' };
    await tab.evaluate(async (record) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('suguru'));
      await done(database.transaction('records', 'readwrite').objectStore('records').put(record));
    }, upgraded);

    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(nextScript(page)).toBeAttached();
    await expectFilled(page, 1);
    expect(await storedRecords(page)).toContainEqual(upgraded);
  });

  test('for a hosted site carries the files that vouch for the app', () => {
    const read = (name) => JSON.parse(readFileSync(join(next, '.well-known', name), 'utf8'));
    expect(read('assetlinks.json')[0].target.package_name).toBe('app.suguru.game');
    const [{ appIDs }] = read('apple-app-site-association').applinks.details;
    expect(appIDs).toEqual(['ABCDE12345.app.suguru.game']);
  });
});
