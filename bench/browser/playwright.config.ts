import { fileURLToPath } from 'node:url';
import journeys from '../../playwright.config';

export default {
  ...journeys,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../../test-results/bench',
  timeout: 600_000,
  workers: 1,
  fullyParallel: false,
  webServer: { ...journeys.webServer, cwd: fileURLToPath(new URL('../..', import.meta.url)) },
};
