import { gzipSync } from 'node:zlib';
import { newSession, newTimedSession, runJob } from '../../tests/engine';
import { centre } from '../../tests/browser/support/fingers';
import {
  button,
  cell,
  expect,
  knownPuzzle,
  numbers,
  openPuzzle,
  relaunch,
  tap,
  test,
} from '../../tests/browser/support/player';

const puzzle = knownPuzzle(15, 'expert');

/** The bare page's p95 in this run. */
let bareMs;

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [p50, p95, max] = [0.5, 0.95, 1].map(
    (share) => sorted[Math.ceil(share * sorted.length) - 1],
  );
  bareMs ??= p95;
  const figures = `p50 ${p50.toFixed(1)}, p95 ${p95.toFixed(1)}, max ${max.toFixed(1)} ms`;
  console.log(`${name}: ${figures} of ${times.length}; p95 ${(p95 / bareMs).toFixed(2)}× bare`);
}

/** Times each tap from the finger's lift to the end of the frame that shows its result. */
function timeTaps() {
  window.painted = new Promise((resolve) => {
    let liftedAt;
    addEventListener('pointerup', (event) => (liftedAt = event.timeStamp), {
      capture: true,
      once: true,
    });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - liftedAt);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document.querySelector('[role=grid]'), {
      subtree: true,
      attributeFilter: ['aria-selected', 'data-value'],
    });
  });
}

async function throttledTaps(page, taps) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = [];
  for (const { x, y } of taps) {
    await page.evaluate(timeTaps);
    await page.touchscreen.tap(x, y);
    times.push(await page.evaluate(() => window.painted));
    await page.waitForTimeout(100);
  }
  return times;
}

async function measurePlay(page, name) {
  await openPuzzle(page, puzzle);
  await tap(page, 'Auto-notes');
  await expect(button(page, 'Undo')).toBeEnabled();
  // Scattered over the board, and few enough that most notes stay.
  const moves = puzzle.open.filter((_, index) => index % 2 === 0);
  const taps = [];
  for (const { name, answer } of moves) {
    taps.push(await centre(cell(page, name)), await centre(button(page, answer)));
  }
  const times = await throttledTaps(page, taps);
  const board = await numbers(page);
  expect(moves.map(({ index }) => board[index])).toEqual(moves.map(({ answer }) => answer));
  report(`${name}, all taps`, times);
  report(
    `${name}, selecting`,
    times.filter((_, index) => index % 2 === 0),
  );
  report(
    `${name}, placing`,
    times.filter((_, index) => index % 2 === 1),
  );
}

/** A backup with 100 started 15×15 games and 10,000 solves. */
function veteranBackup() {
  const send = newSession();
  const category = { width: 15, height: 15, level: 'expert', bigger: false };
  for (let seed = 0; seed < 100; seed++) {
    const { proper } = runJob('play', { type: 'generate', recipe: category, seed });
    send({ type: 'play_new', proper });
    send({ type: 'act', action: { type: 'auto_notes' } });
  }
  const row = solvedRow();
  const solves = Array.from({ length: 10_000 }, (_, index) =>
    row.with(0, index.toString(16).padStart(16, '0')),
  );
  return JSON.stringify({ ...JSON.parse(send({ type: 'export_backup' }).text), solves });
}

/** A solve of a 15×15 as a backup holds it. */
function solvedRow() {
  const { send, wait } = newTimedSession();
  const { width, height, regions, givens, solution, level } = puzzle;
  send({
    type: 'play_new',
    proper: { puzzle: { width, height, regions, givens }, solution, level },
  });
  for (const { index: cell, answer: digit } of puzzle.open) {
    wait(cell * 50);
    send({ type: 'act', action: { type: 'place', cell, digit } });
  }
  return JSON.parse(send({ type: 'export_backup' }).outcome.text).solves[0];
}

// What the browser, the throttle and this machine cost before the game does anything.
test('tap to paint on a bare page', async ({ page }) => {
  await page.setContent(`
    <meta name="viewport" content="width=device-width">
    <div role="grid" style="height: 400px; touch-action: none"
      onpointerup="this.textContent = this.dataset.value = event.timeStamp"></div>`);
  const taps = Array.from({ length: 198 }, (_, index) => ({ x: 100, y: 100 + index }));
  report('bare page', await throttledTaps(page, taps));
});

test('tap to paint', ({ page }) => measurePlay(page, 'new player'));

test('tap to paint with slow storage', async ({ page }) => {
  await page.addInitScript(() => {
    const listen = EventTarget.prototype.addEventListener;
    window.slowWrites = 0;
    IDBTransaction.prototype.addEventListener = function (type, listener) {
      const late = (event) => setTimeout(() => (window.slowWrites++, listener(event)), 200);
      listen.call(this, type, type === 'complete' ? late : listener);
    };
  });
  await measurePlay(page, 'storage 200 ms slow');
  expect(await page.evaluate(() => window.slowWrites)).toBeGreaterThan(20);
});

test('tap to paint with a long history', async ({ page }) => {
  const buffer = Buffer.from(veteranBackup());
  await page.goto('./');
  await tap(page, 'Settings');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('dialog')).toContainText('10,000 solved puzzles');
  await expect(page.getByRole('dialog')).toContainText('100 games');
  await tap(page, 'Import the backup');
  await expect(page.getByRole('status')).toContainText('has been imported');
  await relaunch(page);
  await page.getByRole('grid').waitFor();
  const startMs = await page.evaluate(() => Math.round(performance.now()));
  console.log(`backup ${(buffer.length / 1e6).toFixed(1)} MB; start to board ${startMs} ms`);
  await measurePlay(page, '10,000 solves and 100 games');
});

test('first load', async ({ page, context }) => {
  const bodies = new Map();
  context.on('response', (response) =>
    bodies.set(response.url(), context.request.get(response.url())),
  );
  await page.goto('./');
  await tap(page, 'New puzzle');
  await page.getByRole('grid').waitFor();
  let bytes = 0;
  for (const response of bodies.values()) bytes += gzipSync(await (await response).body()).length;
  console.log(
    `first load, up to a board: ${bodies.size} files, ${Math.round(bytes / 1000)} KB gzipped`,
  );
});
