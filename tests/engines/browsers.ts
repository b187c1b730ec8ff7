import { chromium, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { installedChromium } from '../../playwright.config';
import { systemClipboard } from '../app/support/desktop';
import { startDriven, startInWebKit } from '../app/support/webdriver';

const PHONE = { width: 390, height: 760 };
const readClipboard = () => navigator.clipboard.readText();

/**
 * Each starts a browser with an empty profile in `folder`, and gives its window as `playerOf` needs
 * it. Playwright drives only its own builds of Firefox and WebKit, so WebDriver drives the system's.
 */
export const BROWSERS = {
  async Chromium() {
    const browser = await chromium.launch({ executablePath: installedChromium() });
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await browser.newPage({
      viewport: PHONE,
      locale: 'en',
      hasTouch: true,
      permissions,
    });
    page.on('pageerror', (error) => expect.soft(error.message).toBe(''));
    const call = (work, args) => `(${work})(...${JSON.stringify(args)})`;
    return {
      kill: () => browser.close(),
      visit: (address) => page.goto(address),
      reload: () => page.reload(),
      screenshot: (path) => page.screenshot({ path }),
      copied: () => page.evaluate(readClipboard),
      evaluate: (work, ...args) => page.evaluate(call(work, args)),
      async aim(find, ...args) {
        const element = await page.waitForFunction(call(find, args));
        return () => element.asElement().tap();
      },
    };
  },

  async Firefox(folder) {
    const prefs = { 'dom.events.testing.asyncClipboard': true, 'intl.accept_languages': 'en' };
    const options = { 'moz:firefoxOptions': { args: ['--headless'], prefs } };
    const window = await startDriven('geckodriver', options, { ...process.env, TMPDIR: folder });
    await window.resize(PHONE);
    return { ...window, copied: () => window.evaluate(readClipboard) };
  },

  async WebKit(folder) {
    const owner = execFileSync('dpkg', ['--search', '4.1/MiniBrowser'], { encoding: 'utf8' });
    const env = {
      ...process.env,
      HOME: folder,
      LC_ALL: 'C.UTF-8',
      LANGUAGE: 'en',
      GDK_BACKEND: 'x11',
    };
    const window = await startInWebKit(owner.match(/\/.*/)[0], ['--automation'], env);
    await window.resize(PHONE);
    return { ...window, copied: systemClipboard };
  },
};
