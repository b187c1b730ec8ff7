import { expect, test as base } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { codeOf, imported } from './links';

/** Runs in the page. Each load gets a sequence of its own, or a restart would repeat its puzzles. */
function seedChance(seed) {
  let state = seed * 1000;
  try {
    state += localStorage.testLoads = Number(localStorage.testLoads ?? 0) + 1;
  } catch {
    // A blank page has no storage, and some journeys block it.
  }
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * Every journey meets the same puzzles each time, and fails on an uncaught error in the page, such
 * as a missing message.
 */
export const test = base.extend({
  permissions: [['clipboard-read', 'clipboard-write'], { option: true }],
  context: async ({ context }, use) => {
    await context.addInitScript(seedChance, Number(process.env.SUGURU_SEED ?? 1));
    await use(context);
  },
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

const MADE = readFileSync(new URL('../../puzzles/made.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Runs animations, and so the pause after a button has changed, ten times as fast. */
export async function hurry(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.enable');
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 10 });
}

/** A puzzle with a known solution. `open` lists its empty cells with their name and answer. */
export function knownPuzzle(width, level, nth = 0) {
  return withCells(MADE.filter((made) => made.width === width && made.level === level)[nth]);
}

/** An Expert whose hints cannot do without a what-if. */
export const supposingPuzzle = () => knownPuzzle(8, 'expert', 4);

/** The answers for the puzzle being played, found through its link. */
export async function answersOnScreen(page) {
  await fromMore(page, 'Share');
  await page.getByText('Link copied.').waitFor();
  const { puzzle, solution } = imported(await clipboard(page)).proper;
  return withCells({ ...puzzle, solution }).open;
}

function withCells(puzzle) {
  const { width } = puzzle;
  const cells = puzzle.solution.map((answer, index) => ({
    index,
    answer,
    name: `${String.fromCharCode(65 + (index % width))}${Math.floor(index / width) + 1}`,
    regionSize: puzzle.regions.filter((region) => region === puzzle.regions[index]).length,
  }));
  return { ...puzzle, cells, open: cells.filter(({ index }) => !puzzle.givens[index]) };
}

export const button = (page, name) => page.getByRole('button', { name: String(name), exact: true });

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

export const tap = (page, name) => button(page, name).tap();

/** Presses a control of the play screen's menu, which has every tool. */
export async function fromMore(page, name) {
  await tap(page, 'More');
  await tap(page.getByRole('dialog'), name);
}

/** The board's numbers, with 0 for an empty cell. */
export const numbers = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((c) => Number(c.dataset.value)));

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Closes the game and starts it again. A mere reload would stay on the screen. */
export async function relaunch(page) {
  await page.goto('about:blank');
  await page.goto('./');
}

export async function openPuzzle(page, puzzle) {
  await page.goto(`./#p=${codeOf(puzzle)}`);
  await expect.poll(() => numbers(page)).toEqual(puzzle.givens);
}

export async function write(page, name, digit) {
  await cell(page, name).tap();
  // The tap may have filled the last cell, and the pad is then gone.
  await button(page, digit).or(page.locator('h2[aria-describedby=result]')).tap();
}

export async function fill(page, cells) {
  for (const { name, answer } of cells) await write(page, name, answer);
}

export const solved = (page) => page.getByRole('heading', { name: 'Solved', exact: true });

/** Takes hints until the puzzle is solved, and returns the names of their techniques. */
export async function solveByHints(page) {
  await hurry(page);
  const [techniques, panel] = [[], page.getByRole('region', { name: 'Explanation' })];
  while ((await numbers(page)).includes(0)) {
    const before = await boardLabels(page);
    await tap(page, 'Hint');
    await button(page, 'Show why').waitFor();
    techniques.push(await panel.getByRole('heading').textContent());
    await tap(page, 'Show why');
    await tap(page, 'Apply');
    await expect.poll(() => boardLabels(page), { intervals: [20] }).not.toEqual(before);
  }
  await expect(solved(page)).toBeVisible();
  return techniques;
}

/** What a screen reader says of each cell. The words follow a move once it is drawn. */
export async function boardLabels(page) {
  await page.locator('[role=grid][aria-busy]').waitFor({ state: 'detached' });
  return page.getByRole('gridcell').evaluateAll((cells) => cells.map((c) => c.ariaLabel));
}

export const selected = (page) =>
  page
    .locator('[role=gridcell][aria-selected=true]')
    .evaluateAll((cells) => cells.map((c) => c.dataset.cell));
