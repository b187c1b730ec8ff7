import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { published, type Crate } from './crates.ts';
import type { Notice } from './notice.ts';

const plain = (address: string): string => address.toLowerCase().replace(/\.git$|\/$/, '');

/**
 * What SwiftPM fetches for `projects`. It is not on disk when the UI is built, so a package takes
 * the licence files of the crate from its repository. Throws if there is none.
 */
export function swiftNotices(projects: string[], crates: Crate[]): Notice[] {
  const addresses = projects.flatMap((project) => {
    const manifest = readFileSync(join(project, 'Package.swift'), 'utf8');
    const code = manifest.replace(/^\s*\/\/.*/gm, '');
    return [...code.matchAll(/\burl:\s*"([^"]+)"/g)].map(([, address = '']) => plain(address));
  });
  return [...new Set(addresses)].flatMap((address) => {
    const crate = crates.find(({ repository }) => plain(repository ?? '') === address);
    if (!crate) throw new Error(`Add to ui/build/licenses/swift.ts: ${address}`);
    const name = `${crate.name}: Swift package`;
    return published(crate).map((notice) => ({ ...notice, name, version: '' }));
  });
}
