import { tap } from './player';
import { wordsIn } from './words';

export async function tourOfAbout(page, language, visit) {
  const t = wordsIn(language);
  await page.goto('./');
  await tap(page, t('settings'));
  await tap(page, t('about-title'));
  const font = page.getByRole('button', { name: 'figtree' });
  await font.waitFor();
  await visit('about');
  await font.tap();
  await page.getByRole('dialog').waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await visit('licence');
}
