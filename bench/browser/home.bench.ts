import { button, expect, tap, test } from '../../tests/browser/support/player';
import { arriveAsVeteran } from '../../tests/browser/support/veteran';
import { wordsIn } from '../../tests/browser/support/words';
import { newSession, runJob } from '../../tests/engine';

const GAMES = 200;

function backupOfGames(): string {
  const send = newSession();
  const recipe = { width: 15, height: 15, level: 'easy', bigger: false };
  for (let seed = 0; seed < GAMES; seed++) {
    const { proper } = runJob('play', { type: 'generate', recipe, seed });
    send({ type: 'play_new', proper });
    for (const [cell, digit] of proper.solution.slice(0, 112).entries()) {
      send({ type: 'act', action: { type: 'place', cell, digit } });
    }
  }
  return send({ type: 'export_backup' }).text;
}

/** Runs in the page: from a press to the end of the first frame that has a list. */
function timeOpening(control: HTMLElement): Promise<number> {
  const start = performance.now();
  control.click();
  return new Promise((resolve) => {
    const look = () => {
      if (document.querySelector('li')) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

test('opening a list of 200 games', async ({ page }) => {
  const buffer = Buffer.from(backupOfGames());
  await page.goto('./');
  await tap(page, 'Settings');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await tap(page, 'Import the backup');
  await page.getByText('has been imported').waitFor();
  await tap(page, 'Back');
  const times = [];
  for (let run = 0; run < 7; run++) {
    await tap(page, 'Today');
    await button(page, 'Calendar').waitFor();
    times.push(Math.round(await button(page, 'My games').evaluate(timeOpening)));
    await expect(page.getByRole('listitem')).toHaveCount(GAMES);
  }
  const nodes = await page.locator('*').count();
  console.log(`a list of ${GAMES} games, ${nodes} nodes: ${times.join(', ')} ms`);
});

test('opening the Review of an 8×8', async ({ page }) => {
  await arriveAsVeteran(page, wordsIn('en'));
  await tap(page, 'My record');
  await tap(page, 'Show more');
  const times = [];
  for (let nth = 0; nth < 14; nth++) {
    await page
      .getByRole('button', { name: /^Daily of/ })
      .nth(nth)
      .tap();
    times.push(Math.round(await button(page, 'Review').evaluate(timeOpening)));
    await expect(page.getByRole('gridcell')).toHaveCount(64);
    await tap(page, 'Back');
    await button(page, 'Review').waitFor();
    await tap(page, 'Back');
  }
  console.log(`Review of two weeks of Dailies: ${times.join(', ')} ms`);
});
