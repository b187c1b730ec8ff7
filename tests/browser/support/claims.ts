// An independent judge of what the play screen says. It knows the rules and the solution.

import { expect } from '@playwright/test';

/** All that the play screen shows, as a screen reader gets it. */
export const look = (page) =>
  page.evaluate(() => {
    const cells = [...document.querySelectorAll('[role=gridcell]')];
    const isLive = (button) =>
      !button.disabled &&
      !button.closest('[inert]') &&
      button.checkVisibility({ visibilityProperty: true });
    const buttons = [...document.querySelectorAll('main button')].filter(isLive);
    const status = document.querySelector('main [role=status]');
    return {
      labels: cells.map((cell) => cell.ariaLabel),
      numbers: cells.map((cell) => Number(cell.dataset.value)),
      selected: cells.filter((cell) => cell.ariaSelected === 'true').length,
      status: status?.checkVisibility() ? status.textContent : '',
      picked:
        /tap gets (?:a|the note) (\d)/.exec(document.querySelector('main').textContent)?.[1] ??
        null,
      supposing: [...document.querySelectorAll('main button')].some(
        (b) => b.ariaLabel === 'Discard',
      ),
      hint: document.querySelector('[data-hint]')?.textContent ?? null,
      buttons: buttons.map((button) => button.ariaLabel ?? button.textContent.trim()),
    };
  });

/** The numbers, notes and colours, which a move changes and Undo restores. */
export const marksOf = ({ labels }) =>
  labels.map((label) => label.replace(/, mistake|, in a clash|supposed |trial /g, ''));

/** Fails on any sentence or mark in `screen` that is not true of its board. */
export function expectTrue(screen, puzzle) {
  const { numbers, status, hint, labels } = screen;
  const { cells, regions, width } = puzzle;
  const named = (name) => cells.find((cell) => cell.name === name).index;
  const apart = (a, b) =>
    Math.max(
      Math.abs((a % width) - (b % width)),
      Math.abs(Math.floor(a / width) - Math.floor(b / width)),
    );
  const sees = (a, b) => a !== b && (regions[a] === regions[b] || apart(a, b) === 1);
  const clashes = (a) => cells.some(({ index: b }) => sees(a, b) && numbers[a] === numbers[b]);
  const indices = cells.map(({ index }) => index);
  const wrong = indices.filter((at) => numbers[at] && numbers[at] !== puzzle.solution[at]);
  const marked = indices.filter((at) => /mistake|in a clash/.test(labels[at]));

  for (const at of hint === null ? marked : []) {
    expect(numbers[at] && (wrong.includes(at) || clashes(at)), `mark on ${labels[at]}`).toBe(true);
  }
  const claims = [
    [/^No wrong numbers/, () => wrong.length === 0 && marked.length === 0],
    [/^One number is wrong/, () => wrong.length === 1 && `${marked}` === `${wrong}`],
    [/^(\d+) numbers are wrong/, (count) => wrong.length === +count && `${marked}` === `${wrong}`],
    [
      /^The (\d) in (\w+) is wrong/,
      (digit, name) => wrong.includes(named(name)) && numbers[named(name)] === +digit,
    ],
    [/^The rest fills itself/, () => wrong.length === 0],
    [/^The board is full/, () => !numbers.includes(0) && wrong.length > 0],
    [/^Supposing that (\w+) is (\d)/, (name, digit) => numbers[named(name)] === +digit],
    [/^The board already breaks/, () => wrong.length > 0],
    [
      /^The (\d)s in (\w+) and (\w+) clash/,
      (digit, a, b) =>
        sees(named(a), named(b)) &&
        [a, b].every((name) => numbers[named(name)] === +digit) &&
        [a, b].some((name) => /supposed|trial/.test(labels[named(name)])),
    ],
  ];
  for (const [pattern, holds] of claims) {
    const facts = pattern.exec(status)?.slice(1);
    if (facts) expect(holds(...facts), status).toBe(true);
  }

  const emptied = /no number (?:is left )?for ([A-Z]\d+)/i.exec(`${status} ${hint}`);
  // A trial's later numbers may have filled it since.
  if (emptied) expect(labels[named(emptied[1])], emptied[0]).not.toMatch(/^\w+, (clue )?\d/);

  const kept = indices.filter((at) => !/supposed|trial/.test(labels[at]));
  const strike = screen.buttons.map((name) => /^Strike (\d) from (\w+)/.exec(name)).find(Boolean);
  if (strike && !kept.some((at) => wrong.includes(at))) {
    expect(puzzle.solution[named(strike[2])], strike[0]).not.toBe(+strike[1]);
  }
  if (screen.buttons.some((name) => /^(Why is this wrong|Rewind)/.test(name))) {
    expect(wrong, 'a mistake is on offer').not.toEqual([]);
  }
  return wrong;
}
