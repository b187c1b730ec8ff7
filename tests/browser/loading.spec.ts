import { Linter } from 'eslint';
import { readFileSync } from 'node:fs';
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
  await page.goBack();
  await expect(button(page, 'New puzzle')).toBeVisible();
});

for (const [part, address] of [
  ['its script', '**/assets/index-*.js'],
  ['its engine', '**/*.wasm'],
]) {
  test(`a game that cannot download ${part} says so, and starts when tried again`, async ({
    page,
  }) => {
    await page.route(address, (route) => route.abort());
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('Suguru could not start');
    await page.unroute(address);
    await tap(page, 'Try again');
    await expect(button(page, 'Settings')).toBeVisible();
  });
}

test('a browser that is too old gets a plain sentence', async ({ page }) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...test) => !test.join().includes('color-mix') && supports(...test);
  });
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(page.locator('body')).toHaveText(/^Suguru needs a newer browser.*update iOS\.\s*$/);
});

test('that sentence needs nothing newer than the first WebView of Android 7', async () => {
  const [, guard] = readFileSync('ui/dist/web/index.html', 'utf8').match(
    /<script>(.*?)<\/script>/s,
  );
  expect(new Linter().verify(guard, { languageOptions: { ecmaVersion: 2015 } })).toEqual([]);
});
