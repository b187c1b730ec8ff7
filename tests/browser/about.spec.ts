import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/audit';
import { expect, tap, test } from './support/player';
import { wordsIn } from './support/words';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

async function openAbout(page) {
  await page.goto('./');
  await tap(page, 'Settings');
  await tap(page, 'About Suguru');
  await page.getByRole('heading', { name: 'Privacy' }).waitFor();
}

test('About has the version, and the notices of crates, packages and the font', async ({
  page,
}) => {
  await openAbout(page);
  await expect(page.getByText(`Version ${json('tauri.conf.json').version}`)).toBeVisible();

  const { dependencies } = json('package.json');
  const packages = Object.keys(dependencies).filter((name) => !name.startsWith('@tauri-apps/'));
  const row = (name) =>
    page.getByRole('button').filter({ has: page.getByText(name, { exact: true }) });
  for (const name of [...packages, 'svelte', 'serde', 'itoa', 'pdf-writer', 'wasm-bindgen']) {
    await expect(row(name)).toHaveCount(1);
  }
  for (const name of ['tauri', 'proptest', 'vite']) await expect(row(name)).toHaveCount(0);

  await row('@fontsource-variable/figtree').tap();
  await expect(page.getByRole('dialog')).toContainText('The Figtree Project Authors');
  await expect(page.getByRole('dialog')).toContainText('SIL OPEN FONT LICENSE');
  await tap(page, 'Close');
  await row('qrcodegen').tap();
  await expect(page.getByRole('dialog')).toContainText('Nayuki');
  await expect(page.getByRole('dialog')).toContainText('Permission is hereby granted');
});

test('privacy.html says what About says, in every language', async ({ page }) => {
  await openAbout(page);
  const inTheGame = await page
    .locator('section', { hasText: 'Privacy' })
    .locator('p')
    .allInnerTexts();
  expect(inTheGame.length).toBeGreaterThan(0);

  await page.goto('./privacy.html');
  await expect(page.locator('#en p')).toHaveText(inTheGame);
  for (const language of ['nl', 'de', 'fr', 'es']) {
    await expect(page.locator(`#${language}`)).toContainText(wordsIn(language)('privacy-nothing'));
  }
  await expectAccessible(page);
});
