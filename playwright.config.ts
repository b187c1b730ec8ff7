import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const port = Number(process.env.SUGURU_TEST_PORT ?? 4173);
// A sub-path, because the site has to work from any.
const base = '/games/suguru/';
const baseURL = `http://localhost:${port}${base}`;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/browser',
  // One more than two cores, since journeys spend much of their time waiting for a frame.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: installedChromium() },
  },
  webServer: {
    command: `npx vite preview --base ${base} --port ${port} --strictPort`,
    url: baseURL,
  },
});

/** Without one, Playwright uses its own download. */
export function installedChromium(): string | undefined {
  // The shell opens a page at a fraction of the whole browser's cost.
  const onPath = ['chromium-headless-shell', 'chromium'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)),
  );
  return process.env.SUGURU_CHROMIUM ?? onPath.find((path) => existsSync(path));
}
