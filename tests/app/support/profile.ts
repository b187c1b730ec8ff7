import { test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run, systemClipboard } from './desktop';
import { playerOf } from './player';
import { startInWebKit } from './webdriver';

export const built = (name) => join(process.env.CARGO_TARGET_DIR, 'debug', name);
/** SUGURU_APP runs the journeys on another build, such as an installed one. */
const APP = process.env.SUGURU_APP ?? built('suguru-app');

export const cli = (...args) => JSON.parse(run(built('suguru'), ...args, '--json'));

/** A puzzle with its `link`, `givens` and `solution`. */
export const generated = (size, level = 'easy', seed = 1) =>
  cli('generate', '--size', `${size}`, '--level', level, '--seed', `${seed}`);

/** `newProfile()` is a computer on which the app has never run. One app runs at a time. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern.
  newProfile: async ({}, use, testInfo) => {
    const folder = mkdtempSync(join(tmpdir(), 'suguru-'));
    let running;

    await use(() => {
      const home = mkdtempSync(join(folder, 'home-'));
      const env = {
        ...process.env,
        HOME: home,
        XDG_DATA_HOME: join(home, 'data'),
        XDG_CONFIG_HOME: join(home, 'config'),
        XDG_CACHE_HOME: join(home, 'cache'),
        LC_ALL: 'C.UTF-8',
        LANGUAGE: 'en',
        GDK_BACKEND: 'x11',
        NO_AT_BRIDGE: '1',
      };
      return {
        home,
        saves: join(env.XDG_DATA_HOME, 'app.suguru.game/saves'),
        setAside: join(env.XDG_DATA_HOME, 'app.suguru.game/set-aside'),
        /** Kills the app if it runs, and starts it. */
        async start(...args) {
          await running?.kill();
          running = await startInWebKit(APP, args, env);
          return playerOf({ ...running, copied: systemClipboard });
        },
        /** What the desktop does with a clicked link while the app runs. */
        launchAgain: (link) => execFileSync(APP, [link], { env, stdio: 'ignore', timeout: 60_000 }),
      };
    });

    if (running && testInfo.status !== testInfo.expectedStatus) {
      await running.screenshot(testInfo.outputPath('failed.png')).catch(() => {});
    }
    await running?.kill();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },
});

export { expect };
