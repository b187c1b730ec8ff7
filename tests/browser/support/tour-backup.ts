import { released } from '../../released';
import { tap } from './player';
import { backupFile, chooseBackup } from './saves';
import { wordsIn } from './words';

export async function tourOfBackup(page, language, visit) {
  const t = wordsIn(language);
  await page.goto('./');
  await tap(page, t('settings'));
  await chooseBackup(page, backupFile(released.backup), t('backup-import'));
  await page.getByRole('dialog').waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await visit('preview');
  // The backup's settings would change the language.
  await page.getByRole('switch', { name: t('import-settings') }).tap();
  await tap(page, t('import-confirm'));
  await page.getByText(t('import-done')).waitFor();
  await visit('imported');
}
