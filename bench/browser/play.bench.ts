import { gzipSync } from 'node:zlib';
import { newSession, newTimedSession, runJob } from '../../tests/engine';
import { centre, settled } from '../../tests/browser/support/fingers';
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

const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];

function report(name, times, bare) {
  const figures = [0.5, 0.95].map((share) => {
    const [own, base] = [percentile(times, share), percentile(bare, share)];
    return `p${share * 100} ${own.toFixed(1)} ms (${(own / base).toFixed(2)}×)`;
  });
  console.log(`${name}: ${figures.join(', ')} of ${times.length}`);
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

const sessions = new WeakMap();

async function throttle(page, rate) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send('Emulation.setCPUThrottlingRate', { rate });
}

/** A throttled page keeps a core busy, so only the one that is being tapped is. */
async function timedTap(page, { x, y }) {
  await throttle(page, 4);
  await page.evaluate(timeTaps);
  await page.touchscreen.tap(x, y);
  const ms = await page.evaluate(() => window.painted);
  await page.waitForTimeout(100);
  await throttle(page, 1);
  return ms;
}

/** What the browser, the throttle and this machine cost before the game does anything. */
async function openBarePage(context) {
  const page = await context.newPage();
  await page.setContent(`
    <meta name="viewport" content="width=device-width">
    <div role="grid" style="height: 400px; touch-action: none"
      onpointerup="this.textContent = this.dataset.value = event.timeStamp"></div>`);
  return page;
}

/** The game and the bare page take turns, so that whatever else the machine does slows both. */
async function measurePlay(page, title) {
  const barePage = await openBarePage(page.context());
  await openPuzzle(page, puzzle);
  await tap(page, 'Auto-notes');
  await expect(button(page, 'Undo')).toBeEnabled();
  await settled(page);
  // Scattered over the board, and few enough that most notes stay.
  const moves = puzzle.open.filter((_, index) => index % 2 === 0);
  const [bare, selecting, placing] = [[], [], []];
  for (const { name, answer } of moves) {
    const [place, key] = [await centre(cell(page, name)), await centre(button(page, answer))];
    const first = await timedTap(page, place);
    if (await cell(page, name).getAttribute('data-value')) placing.push(first);
    else {
      selecting.push(first);
      placing.push(await timedTap(page, key));
    }
    for (const y of [100, 200]) bare.push(await timedTap(barePage, { x: 100, y }));
  }
  const board = await numbers(page);
  expect(moves.map(({ index }) => board[index])).toEqual(moves.map(({ answer }) => answer));
  report(`${title}, bare page`, bare, bare);
  report(`${title}, all taps`, [...selecting, ...placing], bare);
  report(`${title}, selecting`, selecting, bare);
  report(`${title}, placing`, placing, bare);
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

test('a warm start', async ({ page }) => {
  await openPuzzle(page, puzzle);
  await tap(page, 'Auto-notes');
  await expect(button(page, 'Undo')).toBeEnabled();
  await page.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('[role=gridcell][aria-label]')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true });
    });
  });
  await throttle(page, 4);
  const times = [];
  for (let start = 0; start < 9; start++) {
    await relaunch(page);
    times.push(await page.evaluate(() => window.playable));
  }
  const [p50, max] = [0.5, 1].map((share) => Math.round(percentile(times, share)));
  console.log(`warm start to a playable board: p50 ${p50} ms, max ${max} ms of ${times.length}`);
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
