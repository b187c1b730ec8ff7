import { test } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playerOf } from '../app/support/player';
import { imported } from '../browser/support/links';
import { BROWSERS } from './browsers';
import { shareAndSolveAnExpert } from './journey';

let running;
let profiles;

test.beforeAll(() => (profiles = mkdtempSync(join(tmpdir(), 'suguru-'))));
test.afterAll(() => rmSync(profiles, { recursive: true, force: true, maxRetries: 5 }));

// eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern.
test.afterEach(async ({}, testInfo) => {
  await running?.screenshot(testInfo.outputPath('last.png')).catch(() => {});
  await running?.kill();
});

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`a new Expert is played, saved, shared and solved in ${name}`, async ({ baseURL }) => {
    test.skip(name === 'WebKit' && process.platform !== 'linux', 'This WebKit is WebKitGTK.');
    await shareAndSolveAnExpert(
      async () => {
        await running?.kill();
        running = await launch(mkdtempSync(join(profiles, name)));
        return {
          async start(link = baseURL) {
            await running.visit(link);
            return playerOf(running);
          },
        };
      },
      (link) => imported(link).proper,
    );
  });
}
