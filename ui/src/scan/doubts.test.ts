// What the editor says first about a scan that is not a proper puzzle.

import { readFileSync } from 'node:fs';
import { beforeAll, expect, test, vi } from 'vitest';
import { runJob } from '../../../tests/engine';
import { findingsOf } from '../editor/findings';
import { loadScreenMessages, useLanguage } from '../i18n/i18n.svelte';

// It would start the app, which needs a page.
vi.mock('../editor/entering', () => ({}));

const MADE = readFileSync(new URL('../../../tests/puzzles/made.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ width }) => width === 6);

/** The first misreading of a made puzzle whose examination `suits`. */
function misread(change, suits) {
  for (const { width, height, regions, givens } of MADE) {
    for (const cell of givens.keys()) {
      const puzzle = change({ width, height, regions, givens }, cell);
      if (!puzzle) continue;
      const examination = runJob('editor', { type: 'examine', puzzle, numbers: puzzle.givens });
      const view = { puzzle, undrawn: [], clashes: [] };
      if (suits(examination)) {
        return { ...examination, findings: (doubts) => findingsOf(view, examination, doubts) };
      }
    }
  }
  throw new Error('No misreading suits.');
}

const withoutClue = (puzzle, cell) =>
  puzzle.givens[cell] > 0 && { ...puzzle, givens: puzzle.givens.with(cell, 0) };
const withClueLess = (puzzle, cell) =>
  puzzle.givens[cell] > 1 && {
    ...puzzle,
    givens: puzzle.givens.with(cell, puzzle.givens[cell] - 1),
  };

const wallsOf = (slip) => [...slip.missingWalls, ...slip.extraWalls];
const isAsked = (slip) => slip.kind !== 'missing_clue';

beforeAll(async () => {
  vi.stubGlobal('navigator', { languages: ['en'] });
  await useLanguage('en');
  await loadScreenMessages();
});

test('a fix at a doubtful wall is suggested first', () => {
  const later = (slips) => slips.slice(1).find((slip) => wallsOf(slip).length > 0);
  const { slips, findings } = misread(
    withClueLess,
    ({ slips }) => later(slips) && wallsOf(slips[0]).length === 0,
  );
  const doubted = later(slips);
  expect(findings()[0].slip).not.toBe(doubted);
  expect(findings({ cells: [], walls: wallsOf(doubted) })[0].slip).toBe(doubted);
});

test('a fix at a doubtful clue is suggested first', () => {
  const later = (slips) =>
    slips.find(({ kind, cells }) => kind === 'wrong_clue' && !slips[0].cells.includes(cells[0]));
  const { slips, findings } = misread(withClueLess, ({ slips }) => later(slips));
  const { cells } = later(slips);
  expect(findings()[0].cells).not.toEqual(cells);
  expect(findings({ cells, walls: [] })[0].cells).toEqual(cells);
});

test('where the solutions differ in a few cells, those come before any question', () => {
  const differIn = (suits) =>
    misread(withoutClue, ({ verdict, slips }) => {
      const isOpen = verdict.type === 'several_solutions';
      return isOpen && suits(verdict.cells.length) && slips.slice(0, 1).some(isAsked);
    });
  const few = differIn((count) => count <= 6);
  expect(few.findings()[0]).toMatchObject({ kind: 'open', cells: few.verdict.cells });
  expect(few.findings()[1].kind).toBe('slip');
  expect(differIn((count) => count > 6).findings()[0].kind).toBe('slip');
});
