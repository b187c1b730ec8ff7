import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { preview } from 'vite';
import { test } from './player';

/** Builds the site again into `outDir`, with every file but the page under another name. */
export function buildNextRelease(outDir: string, env: Record<string, string> = {}): void {
  execFileSync('npx', ['vite', 'build', '--outDir', outDir, '--assetsDir', 'next'], {
    env: { ...process.env, ...env },
    stdio: 'pipe',
  });
}

/** A copy of the site on a server of its own, which a test may switch off or give another build. */
export async function host() {
  const outDir = test.info().outputPath('site');
  function publish(build: string): void {
    rmSync(outDir, { recursive: true, force: true });
    cpSync(build, outDir, { recursive: true });
  }
  publish('ui/dist/web');
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/suguru/',
    build: { outDir },
    preview: { port: 0 },
  });
  return { address: server.resolvedUrls!.local[0], publish, close: () => server.close() };
}
