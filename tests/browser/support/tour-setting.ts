import type { Page } from '@playwright/test';
import { finding, stroke } from './drawing';
import { addPuzzle } from './home';
import { button, cell, expect, openPuzzle, relaunch, tap } from './player';
import { wordsIn } from './words';

/** Walks through shapes, completing a draft and My puzzles, and calls `visit(name)` on each state. */
export async function tourOfSetting(
  page: Page,
  language: string,
  visit: (name: string) => Promise<void>,
) {
  const t = wordsIn(language);
  const press = (key: string) => tap(page, t(key));
  const choose = (key: string) => page.getByRole('radio', { name: t(key), exact: true }).tap();
  async function checked(name: string, action: string) {
    await button(page, t(action)).waitFor();
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await visit(name);
  }
  async function keep(name: string) {
    await press('shelf-keep');
    await page.getByRole('textbox').fill(name);
    await checked('shelf-name', 'shelf-save');
    await press('shelf-save');
  }

  await page.goto('./');
  await page.getByRole('button', { name: t('choose-kind') }).tap();
  await choose('size-other');
  await checked('new-any-size', 'start');
  await choose('shape-heart');
  await checked('new-shaped', 'start');
  await press('close');

  await addPuzzle(page, 'editor', language);
  await page.getByRole('button', { name: '6×6' }).tap();
  await choose('shape-heart');
  await press('editor-cut');
  await cell(page, 'D5').tap();
  await checked('editor-cutting', 'editor-done');
  await press('editor-done');
  await stroke(page, ['B3', 'D3', 'D4', 'C4']);
  await press('complete');
  await checked('editor-wish', 'complete-it');
  await press('complete-it');
  await checked('editor-completed', 'editor-play');
  await keep('Valentine’s newsletter, page 2');

  const unfillable = { width: 4, height: 3, regions: [0, 0, 1, 1, 2, 2, 1, 1, 3, 3, 3, 1] };
  await relaunch(page);
  await openPuzzle(page, { ...unfillable, givens: Array(12).fill(0) });
  await press('complete');
  await choose('level-beyond');
  await press('complete-it');
  await checked('editor-mend', 'complete-accept');
  await press('complete-accept');
  await expect(finding(page)).toContainText(t('level-beyond'));
  await visit('editor-nearest');
  await finding(page).locator('+ button').tap();
  await keep('');

  await relaunch(page);
  await press('menu-games');
  await checked('games-shelf', 'add-puzzle');
  await page.getByRole('button', { name: new RegExp(`^${t('shelf')} `) }).tap();
  await press('shelf-booklet');
  await page.getByRole('button', { name: /^Valentine/ }).tap();
  await checked('shelf-choosing', 'cancel');
  await press('cancel');
  await page.getByRole('button', { name: /^Valentine/ }).tap();
  await checked('shelf-puzzle', 'editor-play');
  await press('shelf-remove');
  await checked('shelf-removed', 'undo');
}
