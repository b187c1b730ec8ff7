import { expectAccessible, expectFits } from './support/audit';
import { expect, tap, test } from './support/player';

const option = (page, name) => page.getByRole('radio', { name, exact: true });
const bigger = (page) => page.getByRole('switch', { name: 'Bigger regions' });

async function openSheet(page) {
  await tap(page, 'More');
  await tap(page, 'New puzzle');
}

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await tap(page, 'New puzzle');
  await openSheet(page);
});

test('Master is offered only where it can be made, and changes no other choice for good', async ({
  page,
}) => {
  await option(page, '5×5').tap();
  await bigger(page).tap();
  await expect(bigger(page)).toBeChecked();
  await option(page, 'Master').tap();
  await expect(option(page, '7×7')).toBeChecked();
  await expect(option(page, '5×5')).toBeDisabled();
  await expect(bigger(page)).toBeChecked();
  await expectFits(page);
  await expectAccessible(page);

  await tap(page, 'Start');
  await expect(page.getByRole('heading', { name: /^Master · 7×7/ })).toBeVisible();
  await openSheet(page);
  await option(page, 'Hard').tap();
  await expect(option(page, '5×5')).toBeChecked();
  await expect(bigger(page)).toBeChecked();
});

test('a puzzle has the stars that were asked for, also after a reload', async ({ page }) => {
  await option(page, 'Hard').tap();
  for (const name of ['Tough', 'Gentle']) {
    const rating = page.getByRole('img', { name: `Effort: ${name}` });
    await option(page, name).tap();
    await tap(page, 'Start');
    await expect(page.getByRole('heading', { name: 'Hard · 6×6' })).toBeVisible();
    await expect(rating).toBeVisible();
    await page.reload();
    await expect(rating).toBeVisible();
    await openSheet(page);
    await expect(option(page, name)).toBeChecked();
  }
});
