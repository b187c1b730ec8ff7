import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cancelSaving, run, saveAs } from './support/desktop';
import { built, expect, generated, test } from './support/profile';

test('a backup is written as a file, and brings the game to another profile', async ({
  newProfile,
}) => {
  const { link, solution } = generated(6);
  const profile = newProfile();
  const backup = join(profile.home, 'my backup.json');
  let player = await profile.start(link);
  const begun = await player.fill(solution, 2);
  await player.press('Back');
  await player.press('Settings');
  await player.press('Export');
  await saveAs(backup);
  await player.sees('The backup has been exported');

  const cut = join(profile.home, 'cut.json');
  writeFileSync(cut, readFileSync(backup).subarray(0, -20));
  player = await newProfile().start();
  await player.press('Settings');
  await player.chooseFile(cut);
  await player.sees('damaged or cut short');
  await player.chooseFile(backup);
  await player.sees('One game in progress is added');
  await player.press('Import the backup');
  await player.sees('has been imported');
  await player.press('Back');
  await player.press('Continue');
  await player.seesBoard(begun);
});

test('a PDF is written as a file, unless the dialog is cancelled', async ({ newProfile }) => {
  const profile = newProfile();
  const player = await profile.start(generated(8).link);
  await player.board();
  await player.press('More');
  await player.aimAt('Print');
  const [number] = (await player.text()).match(/\d{4}-\d{4}/);
  await player.press('Print');
  await player.press('Save PDF');
  await cancelSaving();
  await player.sees('No file was made');

  const pdf = join(profile.home, 'puzzle.pdf');
  await player.press('Save PDF');
  await saveAs(pdf);
  await player.sees('The PDF is ready');
  const pages = run('pdftotext', pdf, '-').split('\f').slice(0, -1);
  expect(pages).toEqual([expect.stringContaining(number)]);
});

test('a picture of a printed page is read, and its result is saved as a picture', async ({
  newProfile,
}) => {
  const { link, givens, solution } = generated(5);
  const profile = newProfile();
  const [pdf, page, card] = ['page.pdf', 'page', 'card.png'].map((name) =>
    join(profile.home, name),
  );
  run(built('suguru'), 'print', '--out', pdf, '--no-qr', '--solutions', 'none', link);
  run('pdftoppm', '-png', '-singlefile', pdf, page);

  const player = await profile.start();
  for (const name of ['Add a puzzle', 'Scan a puzzle']) await player.press(name);
  await player.aimAt('Choose a picture');
  await player.chooseFile(`${page}.png`);
  await player.press('Play');
  await player.seesBoard(givens);

  await player.fill(solution);
  await player.sees('Solved');
  for (const name of ['Share result', 'Picture', 'Save picture']) await player.press(name);
  await saveAs(card);
  await expect(() => expect(readFileSync(card, 'latin1')).toMatch(/^.PNG.*IEND.{4}$/s)).toPass();
  const shown = () => document.querySelector('dialog[open] img').naturalWidth;
  expect(await player.evaluate(shown)).toBeGreaterThan(0);
});
