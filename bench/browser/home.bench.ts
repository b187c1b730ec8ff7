import { button, expect, tap, test } from '../../tests/browser/support/player';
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

/** Runs in the page: from the press to the end of the frame that shows the list's first screen. */
function timeOpening(tab: HTMLElement): Promise<number> {
  const start = performance.now();
  tab.click();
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
