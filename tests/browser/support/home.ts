import { expect, type Page } from '@playwright/test';
import { tap } from './player';
import { wordsIn } from './words';

/** Goes to Scan, Open or Draw from Home. */
export async function addPuzzle(page: Page, way: 'scan' | 'open' | 'editor', language = 'en') {
  const t = wordsIn(language);
  await tap(page, t('add-puzzle'));
  await page.getByRole('button', { name: t(`menu-${way}`) }).tap();
}

/** Looks into My games, and returns to Today. */
export async function expectGames(page: Page, count: number) {
  await tap(page, 'My games');
  await expect(page.getByRole('heading', { name: `Games in progress (${count})` })).toBeVisible();
  await tap(page, 'Today');
}
