import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tauri from './tauri.conf.json' with { type: 'json' };
import { OLDEST } from './ui/build/browsers.js';
import { dailies } from './ui/build/dailies.ts';
import { guard } from './ui/build/guard.ts';
import { hostedAddress } from './ui/build/hosting.js';
import { licenses } from './ui/build/licenses/index.ts';
import { privacyPage } from './ui/build/privacy.ts';
import { website } from './ui/build/website.ts';

const inProject = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// `--mode app` builds the UI for the Tauri shell; any other mode builds it for a browser.
export default defineConfig(({ mode }) => {
  const isApp = mode === 'app';
  const shell = inProject(`ui/src/platform/${isApp ? 'tauri' : 'browser'}`);
  return {
    root: inProject('ui'),
    base: './',
    appType: 'mpa',
    publicDir: isApp ? false : 'public',
    plugins: [
      svelte({ configFile: inProject('svelte.config.js') }),
      guard(!isApp),
      licenses(isApp),
      !isApp && [dailies(), privacyPage(), website()],
    ],
    resolve: {
      alias: { $platform: `${shell}/index.ts`, $trials: `${shell}/trials.ts` },
    },
    define: {
      HOSTED_ADDRESS: JSON.stringify(hostedAddress(process.env)?.href ?? null),
      'import.meta.env.VERSION': JSON.stringify(tauri.version),
    },
    build: {
      outDir: isApp ? 'dist/app' : 'dist/web',
      target: Object.entries(OLDEST).map(([engine, version]) => engine + version),
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    clearScreen: false,
    // Tauri sets the host when a phone has to reach the development server.
    server: { port: 1420, strictPort: true, host: process.env.TAURI_DEV_HOST },
    test: { include: ['{src,build}/**/*.test.ts'] },
  };
});
