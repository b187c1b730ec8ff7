import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LICENSE_FILE, standardTexts, textsIn, type Notice } from './notice.ts';

export interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  repository: string | null;
  /** Null for the project's own. */
  source: string | null;
  manifest_path: string;
}

const ROOT = new URL('../../../', import.meta.url);

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });

export const hostTarget = (): string => run('rustc', '--print', 'host-tuple').trim();

/** The crates that are linked into the packages `roots` (a Cargo pattern) for `target`. */
export function linkedCrates(roots: string, target: string): Crate[] {
  const tree = ['tree', '--package', roots, '--target', target, '--prefix=none', '--color=never'];
  const lines = run('cargo', ...tree, '--edges=normal,no-proc-macro').split('\n');
  const linked = new Set(lines.map((line) => line.split(' ', 2).join(' ')));
  const metadata = run('cargo', 'metadata', '--format-version=1', '--filter-platform', target);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter(({ name, version }) => linked.has(`${name} v${version}`));
}

export function crateNotices(crates: Crate[]): Notice[] {
  const license = 'MIT OR Apache-2.0';
  const standardLibrary = {
    name: 'Rust standard library',
    version: run('rustc', '--version').split(' ')[1] ?? '',
    license,
    texts: ['Copyright The Rust Project Contributors', ...standardTexts(license)],
  };
  return [
    standardLibrary,
    ...crates.flatMap((crate) => (crate.source ? published : embedded)(crate)),
  ];
}

export function published({ name, version, license, authors, manifest_path }: Crate): Notice[] {
  const texts = textsIn(dirname(manifest_path), license ?? '', authors);
  return [{ name, version, license: license ?? '', texts }];
}

/** A font or the like inside one of the project's crates: a sub-folder with a licence file. */
function embedded({ name, manifest_path }: Crate): Notice[] {
  // The app's package is the whole checkout.
  const crate = join(dirname(manifest_path), name === 'suguru-app' ? 'src-tauri' : '');
  return readdirSync(crate, { recursive: true, encoding: 'utf8' })
    .filter((path) => dirname(path) !== '.' && !/(^|\/)target\//.test(path))
    .filter((path) => LICENSE_FILE.test(basename(path)) && !path.endsWith('.rs'))
    .map((path) => {
      const text = readFileSync(join(crate, path), 'utf8').trim();
      const license = /SIL Open Font License/i.test(text) ? 'OFL-1.1' : '';
      return { name: `${name}: ${basename(dirname(path))}`, version: '', license, texts: [text] };
    });
}

/** The native halves of crates: those of their `folders` that hold `projectFile`. */
export function nativeProjects(crates: Crate[], folders: string[], projectFile: string): string[] {
  return crates
    .flatMap(({ manifest_path }) => folders.map((folder) => join(dirname(manifest_path), folder)))
    .filter((folder) => existsSync(join(folder, projectFile)));
}
