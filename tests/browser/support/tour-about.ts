import { button, tap } from './player';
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
  await tap(page, t('close'));

  await tap(page, t('device-title'));
  await button(page, t('device-start')).waitFor();
  await visit('device-check');
  await tap(page, t('device-start'));
  for (const check of ['tap', 'haptics', 'insets', 'clipboard', 'file', 'camera', 'text', 'link']) {
    const title = page.getByRole('heading', { name: t(`device-name-${check}`) });
    await title.waitFor({ timeout: 60_000 });
    if (check === 'haptics') await tap(page, t('device-vibrate'));
    if (check === 'link') await tap(page, t('device-copy'));
    await visit(`device-${check}`);
    await tap(page, t(check === 'link' ? 'device-stuck' : 'device-skip'));
  }
  await button(page, t('device-report')).waitFor();
  await visit('device-findings');
}
