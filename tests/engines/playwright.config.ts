import { defineConfig } from '@playwright/test';
import browser from '../../playwright.config';

export default defineConfig({
  outputDir: '../../test-results/engines',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { baseURL: browser.use.baseURL },
  webServer: { ...browser.webServer, cwd: '../..' },
});
