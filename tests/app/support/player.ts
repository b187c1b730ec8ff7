import { expect } from '@playwright/test';

// These two run in the page.
const findCell = (index) => document.querySelectorAll('[role=gridcell]')[index];
function findControl(name) {
  // The digits of a pictured board are no part of a name.
  const wordsIn = (node) =>
    node instanceof SVGElement || node instanceof Comment
      ? ''
      : (node.nodeValue ?? [...node.childNodes].map(wordsIn).join(''));
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll('button, label')].find(
    (control) =>
      !control.disabled &&
      getComputedStyle(control).visibility === 'visible' &&
      (control.ariaLabel ?? wordsIn(control)).trim().startsWith(name),
  );
}

/** The indexes of a board's empty cells. */
export const emptyCells = (numbers) => numbers.flatMap((number, index) => (number ? [] : [index]));

/** What a player can do and see in the app's window. */
export function playerOf(window) {
  const ofCells = (attribute) =>
    window.evaluate(
      (name) => [...document.querySelectorAll('[role=gridcell]')].map((c) => c.getAttribute(name)),
      attribute,
    );
  const player = {
    ...window,
    aimAt: (name) => window.aim(findControl, String(name)),
    press: async (name) => (await player.aimAt(name))(),
    select: async (index) => (await window.aim(findCell, index))(),
    numbers: async () => (await ofCells('data-value')).map(Number),
    labels: () => ofCells('aria-label'),
    text: () => window.evaluate(() => document.body.innerText),
    sees: (words) => expect.poll(player.text).toContain(words),
    seesBoard: (numbers) => expect.poll(player.numbers).toEqual(numbers),
    async board() {
      await expect.poll(player.numbers).not.toEqual([]);
      return player.numbers();
    },
    /** Writes the solution into the first `count` empty cells, and returns the board. */
    async fill(solution, count = Infinity) {
      const board = await player.board();
      for (const index of emptyCells(board).slice(0, count)) {
        await player.select(index);
        board[index] = solution[index];
        // Selecting the last cell fills it.
        if (board.includes(0)) await player.press(solution[index]);
      }
      await player.seesBoard(board);
      return board;
    },
  };
  return player;
}
