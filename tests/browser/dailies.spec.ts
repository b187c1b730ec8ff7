import { expectAccessible, expectFits } from './support/audit';
import { answersOnScreen, expect, fill, tap, test } from './support/player';

const tab = (page, name) => page.getByRole('radio', { name });
const card = (page, name) => page.getByRole('button', { name });

test('the three Dailies share a card, which opens on the kind played last', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-26T12:00Z');
  await page.goto('./');
  await expect(tab(page, 'Classic')).toBeChecked();
  await tab(page, 'Tough').tap();
  await expect(card(page, 'Tough Daily Saturday · Master')).toBeVisible();
  await tab(page, 'Quick').tap();
  await expectFits(page);
  await card(page, 'Quick Daily Saturday · Medium').tap();
  await expect(page.getByRole('gridcell')).toHaveCount(36);
  await fill(page, await answersOnScreen(page));
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await tap(page, 'Back');
  await expect(tab(page, 'Quick Solved')).toBeChecked();
  await expectAccessible(page);

  await page.clock.setFixedTime('2026-12-27T12:00Z');
  await page.reload();
  await expect(card(page, 'Quick Daily Sunday · Medium')).toBeVisible();
  await expect(page.getByText('1 day in a row')).toBeVisible();
  await tap(page, 'Calendar');
  await tab(page, 'Tough').tap();
  await expectFits(page);
  await card(page, /26.*Master.*another kind solved/).tap();
  await expect(page.getByRole('gridcell')).toHaveCount(100);
});
