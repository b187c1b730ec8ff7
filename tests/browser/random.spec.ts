// Plays at random by touch, and checks after each step that the screen is true, still and acted once.
// SUGURU_JOURNEYS=100 plays that many journeys, and SUGURU_SEED others.

import fc from 'fast-check';
import { expectTrue, look, marksOf } from './support/claims';
import { centre, fingers, settled } from './support/fingers';
import { button, cell, expect, knownPuzzle, openPuzzle, tap, test } from './support/player';

const JOURNEYS = Number(process.env.SUGURU_JOURNEYS ?? 2);
const SEED = Number(process.env.SUGURU_SEED ?? 1);
const STEPS = 70;
const SCREENS = [
  { width: 360, height: 640 },
  { width: 320, height: 568 },
  { width: 768, height: 1024 },
  { width: 390, height: 844 },
];

const WEIGHTS = {
  write: 7,
  cell: 2,
  key: 2,
  hold: 1,
  drag: 2,
  press: 9,
  menu: 2,
  offer: 7,
  double: 5,
  back: 1,
  turn: 1,
  reload: 1,
};

const step = fc.record({
  kind: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([kind, times]) => Array(times).fill(kind)),
  ),
  one: fc.noBias(fc.nat(9999)),
  other: fc.noBias(fc.nat(9999)),
});

/** Those that leave the play screen, or that the steps press in their own way. */
const LEFT_ALONE = /^(\d|Back|More.*|Share|Pause|Finish|.*lesson.*)$/i;
/** Those that are pressed in quick succession, so that each tap counts. */
const KEYS = /^(Undo|Redo|Erase|Notes|Auto-notes|Check|Zoom|Fit|(Next|Previous) step|\w+, .*)$/;
/** Those that come and go with what the screen has just said. */
const OFFERS = /^(Show why|Apply|Why is|Rewind|Take it|Strike|Fill those|Bring it)/;
/** Those that travel through the history, or between it and a what-if's. */
const TRAVELS = /^(Undo|Redo|Rewind|Discard|Strike|Bring it)/;
const WRITES = /^(Apply|Take it|Erase|Auto-notes|Fill those|\w+, )/;

const pick = (list, index) => list[index % list.length];

/** Makes one step. It returns what was pressed, and whether that may make a move. */
async function play(page, touch, puzzle, before, { kind, one, other }) {
  const target = pick(puzzle.open, one);
  const digits = before.buttons.filter((name) => /^\d$/.test(name));
  const spot = (locator) => centre(locator.first());
  const tapOn = async (locator) => {
    const { x, y } = await spot(locator);
    await page.touchscreen.tap(x, y);
  };
  const onBoard = async ({ name }) => {
    await cell(page, name).scrollIntoViewIfNeeded();
    return cell(page, name);
  };
  const isEmptyMate = ({ index }) =>
    puzzle.regions[index] === puzzle.regions[target.index] && !before.numbers[index];
  const mayFill =
    puzzle.open.filter(isEmptyMate).length === 1 || /note \d,/.test(before.labels[target.index]);
  switch (kind) {
    case 'cell':
      await tapOn(await onBoard(target));
      return { moves: before.picked !== null || mayFill };
    case 'write': {
      const digit = other % 4 === 0 ? 1 + ((other >> 2) % target.regionSize) : target.answer;
      if (before.picked) await tap(page, before.picked);
      await (await onBoard(target)).tap();
      await settled(page);
      const filled = (await look(page)).numbers[target.index] !== before.numbers[target.index];
      if (!filled) await tapOn(button(page, digit));
      return { moves: true };
    }
    case 'key':
      await tapOn(button(page, pick(digits, one)));
      return { moves: true, writesNumbers: before.selected < 2 };
    case 'hold':
      await touch.down(await spot(button(page, pick(digits, one))));
      await page.waitForTimeout(600);
      await touch.up();
      return { moves: true };
    case 'drag': {
      const from = await spot(await onBoard(target));
      await touch.glide([from, { x: from.x + (other % 2 ? 70 : -70), y: from.y }]);
      return {};
    }
    case 'menu': {
      const name = pick(['Colours', 'Auto-notes', 'Erase', 'What if'], one);
      await tap(page, 'More');
      const tool = button(page.getByRole('dialog'), name);
      await ((await tool.count()) ? tool.tap() : tap(page.getByRole('dialog'), 'Close'));
      return { name, moves: WRITES.test(name) };
    }
    case 'back':
      await page.goBack();
      await settled(page);
      if ((await page.getByRole('grid').count()) === 0) await openAgain(page);
      return { name: before.supposing ? 'Discard' : undefined, byBack: true };
    case 'turn': {
      const { width, height } = page.viewportSize();
      await page.setViewportSize({ width: height, height: width });
      return { keepsPlace: true };
    }
    case 'reload':
      await page.reload();
      await expect(page.getByRole('grid').or(continuing(page)).first()).toBeVisible();
      if ((await page.getByRole('grid').count()) === 0) await openAgain(page);
      return {};
  }
  const names = before.buttons.filter((name) => !LEFT_ALONE.test(name));
  const offers = names.filter((name) => OFFERS.test(name));
  const wanted = {
    press: names,
    offer: offers.length > 0 ? offers : names.filter((name) => /^(Hint|Check|Keep)$/.test(name)),
    double: names.filter((name) => !KEYS.test(name)),
  }[kind];
  const name = pick(wanted.length > 0 ? wanted : names, one);
  if (kind === 'double' && !KEYS.test(name)) await touch.doubleTap(await spot(button(page, name)));
  else await tapOn(button(page, name));
  return { name, moves: WRITES.test(name) };
}

const continuing = (page) => page.getByRole('button', { name: /^Continue/ });

async function openAgain(page) {
  await continuing(page).tap();
  await page.getByRole('grid').waitFor();
}

async function afterKey(page, key) {
  await page.keyboard.press(key);
  await settled(page);
  return marksOf(await look(page));
}

/** Checks one step, and returns the screen that the next one starts from. */
async function judge(
  page,
  puzzle,
  before,
  { name = '', moves, writesNumbers, keepsPlace, byBack },
) {
  await settled(page);
  await expect(page.getByRole('button', { name: 'Cancel' })).toHaveCount(0);
  const after = await look(page);
  const wrong = expectTrue(after, puzzle);
  if (keepsPlace) expect([after.hint, after.status]).toEqual([before.hint, before.status]);
  if (name.startsWith('Rewind')) expect(wrong, 'after Rewind').toEqual([]);
  if (name === 'Apply') expect(expectTrue(before, puzzle)).toEqual(expect.arrayContaining(wrong));
  if (writesNumbers === false) expect(after.numbers).toEqual(before.numbers);
  if (/^(Apply|Close|Keep|Rewind)/.test(name)) expect(after.hint).toBeNull();
  if (name === 'Show why') expect(after.hint).not.toBeNull();
  if (!moves && !TRAVELS.test(name)) expect(after.numbers).toEqual(before.numbers);

  // A hint draws notes of its own, so only boards without one are compared.
  if (before.hint !== null || after.hint !== null || isSolved(after, puzzle)) return after;
  const [old, now] = [marksOf(before), marksOf(after)];
  if (!moves && !TRAVELS.test(name)) expect(now).toEqual(old);
  if (`${old}` === `${now}` || byBack || !(moves || /^(Undo|Redo)$/.test(name))) return after;
  const [back, forth] = name === 'Undo' ? ['Control+y', 'Control+z'] : ['Control+z', 'Control+y'];
  expect(await afterKey(page, back), 'one step back').toEqual(old);
  expect(await afterKey(page, forth), 'and forth again').toEqual(now);
  return look(page);
}

/** Fails if the board or the pad is not where it was before on a screen of this size. */
async function expectStill(page, places) {
  const { width, height } = page.viewportSize();
  const boxes = [await page.getByRole('grid').boundingBox(), await button(page, 1).boundingBox()];
  expect(boxes, 'the board and the pad').toEqual((places[`${width}x${height}`] ??= boxes));
}

const isSolved = ({ numbers }, puzzle) => `${numbers}` === `${puzzle.solution}`;

for (let journey = 0; journey < JOURNEYS; journey++) {
  test(`a random journey keeps every promise: seed ${SEED + journey}`, async ({ page }) => {
    test.slow();
    const seed = SEED + journey;
    const puzzle = knownPuzzle(pick([6, 8], seed), pick(['hard', 'expert', 'medium'], seed));
    const [touch, places] = [await fingers(page), {}];
    await page.setViewportSize(pick(SCREENS, seed));
    await openPuzzle(page, puzzle);
    await expectStill(page, places);
    let screen = await look(page);
    const trail = [];
    for (const next of fc.sample(step, { seed, numRuns: STEPS, unbiased: true })) {
      if (isSolved(screen, puzzle)) break;
      try {
        const made = await play(page, touch, puzzle, screen, next);
        trail.push(`${next.kind} ${made.name ?? ''}`.trim());
        screen = await judge(page, puzzle, screen, made);
        if (!isSolved(screen, puzzle)) await expectStill(page, places);
      } catch (error) {
        error.message += `\nAfter: ${trail.join(', ')}`;
        throw error;
      }
    }
  });
}
