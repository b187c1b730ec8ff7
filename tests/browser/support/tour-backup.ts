import { released } from '../../released';
import { tap } from './player';
import { backupFile, chooseBackup } from './saves';
import { wordsIn } from './words';

export async function tourOfBackup(page, language, visit) {
  const t = wordsIn(language);
  await page.goto('./');
  await tap(page, t('restore-title'));
  await page.getByText(t('restore-how')).waitFor();
  await visit('restore');
  await chooseBackup(page, backupFile(released.backup), t('backup-import'));
  await page.getByRole('dialog').waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await visit('preview');
  // The backup's settings would change the language.
  await page.getByRole('switch', { name: t('import-settings') }).tap();
  await tap(page, t('import-confirm'));
  await page.getByText(t('import-done')).waitFor();
  await visit('imported');

  await tap(page, t('back'));
  const card = page.getByRole('button', { name: t('keep-title') });
  await card.waitFor();
  await visit('at-risk');
  await card.tap();
  await page.getByRole('heading', { name: t('keep-export') }).waitFor();
  await visit('keep');
}
