import { expectAccessible, expectFits } from './support/audit';
import { button, expect, tap, test } from './support/player';

test('a screen that fails to load says so, and opens when tried again', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Learn').waitFor();
  await page.route('**', (route) => route.abort());
  await tap(page, 'Learn');
  await expect(page.getByRole('heading', { name: 'This screen did not open' })).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);
  await tap(page, 'Try again');
  await expect(page.getByText('There is still no connection')).toBeVisible();

  await page.unroute('**');
  await tap(page, 'Try again');
  await expect(page.getByRole('heading', { name: 'Learn', level: 1 })).toBeVisible();
  await tap(page, 'Back');
  await expect(button(page, 'Settings')).toBeVisible();
});
