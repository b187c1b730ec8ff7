import { addPuzzle } from './home';
import { choosePicture, photoOf, printed } from './pictures';
import { button, knownPuzzle, tap } from './player';
import { wordsIn } from './words';

/** Taken once for all set-ups. */
let photo;

/** Walks through Scan, and calls `visit(name)` on each state. */
export async function tourOfScan(page, language, visit) {
  const t = wordsIn(language);
  async function checked(name, action) {
    await button(page, t(action)).waitFor();
    await visit(name);
  }
  const two = [knownPuzzle(6, 'hard'), knownPuzzle(6, 'easy')].map((puzzle) => printed(puzzle));

  await page.goto('./');
  await addPuzzle(page, 'scan', language);
  await checked('scan-start', 'scan-take');
  photo ??= await photoOf(page, two.join(''));
  await choosePicture(page, photo, t('scan-take'));
  await checked('scan-several', 'scan-mark');
  await page.getByRole('listitem').first().getByRole('button').tap();
  await checked('scan-clean', 'editor-play');
  await tap(page, t('scan-mark'));
  await checked('scan-corners', 'scan-read');
  await tap(page, t('scan-another'));
  await choosePicture(page, Buffer.from('no picture'), t('scan-choose'));
  await page.getByRole('alert').getByText(t('scan-not-a-picture')).waitFor();
  await visit('scan-refused');
}
