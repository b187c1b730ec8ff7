import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Without comments, in which a name would prove nothing. */
export const read = (path) => readFileSync(path, 'utf8').replace(/<!--.*?-->|^\s*\/\/.*?$/gms, '');

export const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The first group of a pattern that has to be there. */
export function one(text, pattern) {
  assert.match(text, pattern);
  return text.match(pattern)[1];
}

/** The text of all files under `folder` whose names end so. */
export const sourceIn = (folder, ...endings) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((path) => endings.some((ending) => path.endsWith(ending)))
    .map((path) => read(join(folder, path)))
    .join('\n');

export const tauri = JSON.parse(readFileSync('tauri.conf.json', 'utf8'));
export const shell = sourceIn('src-tauri/src', '.rs');

/** The folder of each crate that a build for `target` uses, by name. */
export function cratesFor(target) {
  const query = ['metadata', '--format-version=1', `--filter-platform=${target}`];
  const { packages } = JSON.parse(execFileSync('cargo', query, { maxBuffer: Infinity }));
  const published = packages.filter(({ source }) => source);
  return Object.fromEntries(published.map((crate) => [crate.name, dirname(crate.manifest_path)]));
}

/** The native halves of Tauri and of every plugin, by crate. */
export function nativeProjects(crates, folders, projectFile) {
  const found = Object.entries(crates).flatMap(([name, crate]) =>
    folders.map((folder) => [name, join(crate, folder)]),
  );
  return Object.fromEntries(found.filter(([, folder]) => existsSync(join(folder, projectFile))));
}

/** Each `<input type="file">` of the UI. */
export const fileInputs = all(sourceIn('ui/src', '.svelte'), /(<input\b.*?\/>)/gs).filter((input) =>
  input.includes('type="file"'),
);
