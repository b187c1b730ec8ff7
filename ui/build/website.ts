import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { associationFiles } from './hosting.js';

/** Turns the browser build into an installable site that starts offline. */
export function website(): Plugin {
  let outDir = '';
  return {
    name: 'suguru-website',
    apply: 'build',
    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },
    transformIndexHtml: () => [
      link({ rel: 'manifest', href: './manifest.json' }),
      link({ rel: 'icon', href: './icon.svg', type: 'image/svg+xml' }),
      link({ rel: 'apple-touch-icon', href: './apple-touch-icon.png' }),
    ],
    writeBundle() {
      writeServiceWorker(outDir);
      for (const [name, content] of Object.entries(associationFiles(process.env))) {
        mkdirSync(dirname(join(outDir, name)), { recursive: true });
        writeFileSync(join(outDir, name), JSON.stringify(content, null, 2));
      }
    },
  };
}

const link = (attrs: Record<string, string>) => ({ tag: 'link', attrs, injectTo: 'head' as const });

/** Writes the worker that keeps today's contents of `site` offline. */
function writeServiceWorker(site: string): void {
  const worker = 'service-worker.js';
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((name) => name !== worker && !name.startsWith('.'))
    .filter((name) => statSync(join(site, name)).isFile())
    .sort();
  const hash = createHash('sha256');
  for (const name of files) hash.update(readFileSync(join(site, name)));
  const release = {
    version: hash.digest('hex').slice(0, 16),
    files: files.map((name) => (name === 'index.html' ? './' : name)),
  };
  const source = readFileSync(new URL(worker, import.meta.url), 'utf8');
  writeFileSync(join(site, worker), `const RELEASE = ${JSON.stringify(release)};\n${source}`);
}
