import { readFileSync } from 'node:fs';
import { choosePicture, photoOf } from './support/pictures';
import {
  button,
  cell,
  clipboard,
  expect,
  fill,
  hurry,
  knownPuzzle,
  openPuzzle,
  relaunch,
  tap,
  test,
} from './support/player';
import { chooseBackup, storedRecords } from './support/saves';

const row = (page, name) => page.getByRole('listitem').getByRole('button', { name });
const reach = (page, name) => page.getByRole('heading', { name }).waitFor({ timeout: 60_000 });

async function openCheck(page) {
  await hurry(page);
  for (const name of ['Settings', 'About Suguru', 'Device check']) await tap(page, name);
}

async function copiedReport(page) {
  await tap(page, 'Copy report');
  await page.getByText('Copied, ready to paste.').waitFor();
  return clipboard(page);
}

test('the device check tries everything, reports it, and leaves the saves alone', async ({
  page,
  baseURL,
}) => {
  const puzzle = knownPuzzle(6, 'easy');
  await openPuzzle(page, puzzle);
  await fill(page, puzzle.open.slice(0, 2));
  await tap(page, 'Back');
  await openCheck(page);
  const saves = await storedRecords(page);
  expect(saves.map(({ key }) => key).join()).toContain('game-');

  await tap(page, 'Start the check');
  await reach(page, 'Taps');
  for (const name of ['B1', 'C1', 'F1', 'A2', 'B2']) await cell(page, name).tap();
  for (const name of ['Vibrate', 'No', 'Yes', 'Copy', 'Paste']) await tap(page, name);

  const [saved] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save the file')]);
  const buffer = readFileSync(await saved.path());
  const file = { name: saved.suggestedFilename(), mimeType: 'application/json', buffer };
  await chooseBackup(page, file, 'Pick the file');

  await choosePicture(page, await photoOf(page, 'A cat'), 'Take a photo');
  await expect(page.getByRole('main').locator('canvas')).toBeVisible();
  await tap(page, 'Yes');

  await reach(page, 'Text size');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 20 } });
  await tap(page, 'Copy');
  await page.getByText('Waiting for the link').waitFor();
  expect(await storedRecords(page)).toEqual(saves);

  const link = await clipboard(page);
  expect(link).toMatch(new RegExp(`^${baseURL}#p=\\w{600}$`));
  await page.goto('about:blank');
  await page.goto(link);
  await expect(button(page, 'Start again')).toBeVisible();
  expect((await copiedReport(page)).split('\n')).toEqual([
    expect.stringMatching(/^Suguru \d+\.\d+\.\d+ \(browser\) · Device check$/),
    expect.stringMatching(/Chrome\/\d+/),
    '360×740 px · 1×',
    '',
    expect.stringMatching(/^Storage: Works · \d+ ms/),
    expect.stringMatching(/^Making a puzzle: Works · \d+ ms · 8×8 · Expert$/),
    expect.stringMatching(/^Reading a photo: Works · \d+ ms · 3000×4000$/),
    expect.stringMatching(/^Taps: Works · \d+ ms$/),
    'Vibration: Failed · Your answer',
    'Screen edges: Works · 0, 0, 0, 0 px · Your answer',
    'Clipboard: Works',
    'Share sheet: Not available here',
    'Files: Works',
    expect.stringMatching(/^Camera: Works · image\/jpeg · \d\.\d MB · Your answer$/),
    'Text size: Works · 100% → 125%',
    'Links: Works · It started the game.',
    'Reminder: Not available here',
  ]);
  const keysOf = (records) => records.map(({ key }) => key);
  expect(keysOf(await storedRecords(page))).toEqual(keysOf(saves));
});

test('what goes wrong is a failure with its cause, and what is skipped is no pass', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new Error('no access to /home/ada/tax papers'));
  });
  await page.route(/wasm_scan.*\.wasm$/, (route) => route.abort());
  await page.goto('./');
  await openCheck(page);
  await row(page, 'Reading a photo').tap();
  await expect(row(page, 'Reading a photo')).toContainText('Failed');

  await row(page, 'Share sheet').tap();
  await tap(page, 'Share a text');
  await row(page, 'Clipboard').tap();
  await tap(page, 'Copy');
  await button(page, 'Paste').waitFor();
  await page.evaluate(() => navigator.clipboard.writeText('my password'));
  await tap(page, 'Paste');
  await row(page, 'Files').tap();
  await tap(page, 'Skip');

  await row(page, 'Links').tap();
  await tap(page, 'Copy');
  await page.getByText('Waiting for the link').waitFor();
  await page.goto((await clipboard(page)).slice(0, -1));

  // The system ends the game while the camera is open.
  await row(page, 'Camera').tap();
  await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Take a photo')]);
  await relaunch(page);
  await openCheck(page);

  const report = await copiedReport(page);
  expect(report).toContain('Share sheet: Failed · Error: no access to …\n');
  expect(report).toContain('Clipboard: Failed · Something else came back.');
  expect(report).toContain('Files: Not tried');
  expect(report).toContain('Links: Failed · Something else came back.');
  expect(report).toContain('Camera: Failed · The game was closed during this check.');
  expect(report).not.toMatch(/ada|tax|password/);
});
