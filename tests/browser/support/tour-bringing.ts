import { chooseFile, finding, stroke } from './drawing';
import { settled } from './fingers';
import { addPuzzle } from './home';
import { button, cell, expect, knownPuzzle, openPuzzle, tap, write } from './player';
import { wordsIn } from './words';

/** Walks through Open, the editor and Print, and calls `visit(name)` on each state. */
export async function tourOfBringing(page, language, visit) {
  const t = wordsIn(language);
  const press = (key, args) => tap(page, t(key, args));
  async function checked(name, action) {
    await button(page, t(action)).waitFor();
    await visit(name);
  }

  await page.goto('./');
  await press('menu-games');
  await press('menu-print');
  await page.getByRole('switch', { name: t('print-folded') }).tap();
  await settled(page);
  await page.getByRole('radio', { name: t('print-solutions-apart') }).tap();
  await page.getByText(t('print-two-sided')).waitFor();
  await checked('print-pack', 'print-save');
  await Promise.all([page.waitForEvent('download'), press('print-save')]);
  await page.getByText(t('print-saved-puzzles')).waitFor();
  await press('back');
  await press('menu-print');
  await page.getByRole('radio', { name: t('print-kept') }).tap();
  await page.getByText(t('print-two-sided')).waitFor();
  await checked('print-kept', 'print-save');
  await press('back');

  await addPuzzle(page, 'open', language);
  await chooseFile(page, 'short.txt', '1 . .\n4 3 .\n. . .\n\nA A B\nA A\nC C C');
  await expect(page.getByRole('alert')).not.toBeEmpty();
  await visit('open');

  await press('open-draw');
  await checked('editor-blank', 'editor-region');
  await page.getByRole('button', { name: '6×6' }).tap();
  await page.getByRole('dialog').waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await visit('editor-size');
  await press('editor-done');
  await stroke(page, ['A1', 'C1', 'C2', 'B2']);
  await write(page, 'B1', 7);
  await press('editor-region');
  for (const name of ['A2', 'A3', 'B3']) await cell(page, name).tap();
  await checked('editor-picking', 'editor-done');

  const puzzle = knownPuzzle(10, 'hard');
  const { name, index, answer } = puzzle.cells.find(({ index }) => puzzle.givens[index]);
  await openPuzzle(page, { ...puzzle, givens: puzzle.givens.with(index, 0) });
  await expect(finding(page)).not.toBeEmpty();
  await visit('editor-several');
  await write(page, name, (answer % 5) + 1);
  await checked('editor-slip', 'slip-accept');
  await write(page, name, answer);
  await checked('editor-proper', 'editor-play');
  await press('menu-print');
  await checked('print-one', 'print-save');
  await page.getByRole('radio', { name: t('print-solutions-end') }).tap();
  await button(page, t('print-reveal')).waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await visit('print-reveal');
  await press('cancel');
  await page.getByRole('radio', { name: 'PNG' }).tap();
  await page.getByRole('img', { name: t('picture-puzzle'), exact: true }).waitFor();
  await checked('print-picture', 'share-save-picture');

  const unfillable = { width: 4, height: 3, regions: [0, 0, 1, 1, 2, 2, 1, 1, 3, 3, 3, 1] };
  await openPuzzle(page, { ...unfillable, givens: Array(12).fill(0) });
  await expect(finding(page)).not.toBeEmpty();
  await checked('editor-unfillable', 'editor-show');
}
