import type { Page } from '@playwright/test';
import { runJob } from '../../engine';
import { button, fill, knownPuzzle, openPuzzle, write } from './player';

export const puzzle = knownPuzzle(6, 'easy');

/** The open cells, in the order in which the hints fill them. */
export const inOrder = (() => {
  const numbers = [...puzzle.givens];
  return puzzle.open.map(() => {
    const question = { puzzle, numbers, struck: [], subject: { type: 'next_move' } };
    const { place } = runJob('play', { type: 'advise', question }).advice.advised;
    numbers[place.cell] = place.digit;
    return puzzle.cells[place.cell];
  });
})();

export const slipped = inOrder.slice(3).find(({ regionSize }) => regionSize === 5);
export const wrongDigit = (slipped.answer % 5) + 1;

/** Solves the puzzle with a long wait for its second number, and a wrong one after its third. */
export async function solveWithSetbacks(page: Page, review = 'Review') {
  await page.clock.install();
  await openPuzzle(page, puzzle);
  await fill(page, inOrder.slice(0, 1));
  await page.clock.runFor(90_000);
  await fill(page, inOrder.slice(1, 3));
  await write(page, slipped.name, wrongDigit);
  await page.clock.runFor(15_000);
  await button(page, slipped.answer).tap();
  await fill(
    page,
    inOrder.slice(3).filter((cell) => cell !== slipped),
  );
  await button(page, review).waitFor();
}
