import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveAs } from './support/desktop';
import { expect, generated, test } from './support/profile';

/** It writes its storage a moment after the page does, and a start kills it. */
function untilWebViewHasStored({ home }, text) {
  const holds = (path) => readFileSync(join(home, path)).includes(Buffer.from(text, 'utf16le'));
  const files = () => readdirSync(home, { recursive: true, encoding: 'utf8' });
  const isStorage = (path) => /localstorage(-wal)?$/.test(path) && path.includes('tauri_');
  return expect.poll(() => files().filter(isStorage).some(holds)).toBe(true);
}

test('the device check goes on after its link has restarted the app, and spares the game', async ({
  newProfile,
}) => {
  const { link, solution } = generated(6);
  const profile = newProfile();
  let player = await profile.start(link);
  const begun = await player.fill(solution, 2);
  for (const name of ['Back', 'Settings', 'About Suguru', 'Device check']) await player.press(name);
  const saves = readdirSync(profile.saves);

  await player.press('Start the check');
  await player.sees('Tap five empty cells');
  for (const cell of [1, 2, 5, 6, 7]) await player.select(cell);
  for (const name of ['Yes', 'Copy', 'Paste', 'Save the file']) await player.press(name);
  const file = join(profile.home, 'check.json');
  await saveAs(file);
  await player.aimAt('Pick the file');
  await player.chooseFile(file);
  await player.sees('Change the size of text');
  await player.press('Skip');
  await player.press('Copy');
  await player.sees('Waiting for the link');

  await untilWebViewHasStored(profile, '"link":1');
  player = await profile.start(player.copied());
  await player.press('Copy report');
  await player.sees('Copied');
  expect(player.copied().split('\n').toSpliced(1, 3)).toEqual([
    expect.stringMatching(/^Suguru \S+ \(app\)/),
    expect.stringMatching(/^Storage: Works · \d+ ms$/),
    expect.stringMatching(/^Making a puzzle: Works · \d+ ms/),
    expect.stringMatching(/^Reading a photo: Works · \d+ ms/),
    expect.stringMatching(/^Taps: Works · \d+ ms$/),
    'Vibration: Not available here',
    'Screen edges: Works · 0, 0, 0, 0 px · Your answer',
    'Clipboard: Works',
    'Share sheet: Not available here',
    'Files: Works',
    'Camera: Not available here',
    'Text size: Not tried',
    'Links: Works · It started the game.',
    'Reminder: Not available here',
  ]);
  expect(readdirSync(profile.saves)).toEqual(saves);
  await player.press('Back');
  await player.seesBoard(begun);
});
