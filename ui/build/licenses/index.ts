import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { Licenses } from '../../src/about/licenses.ts';
import { crateNotices, hostTarget, linkedCrates, nativeProjects } from './crates.ts';
import { gradleNotices } from './gradle.ts';
import { textsIn, type Notice } from './notice.ts';
import { swiftNotices } from './swift.ts';

const ANDROID_APP = fileURLToPath(new URL('../../../gen/android/app', import.meta.url));

/** The picture reader's weights were trained on it. */
const HANDWRITING: Notice = {
  name: 'MNIST',
  version: '',
  license: 'CC-BY-SA-3.0',
  texts: [
    'The picture reader learnt handwriting from the MNIST database of handwritten digits, by Yann ' +
      'LeCun, Corinna Cortes and Christopher J. C. Burges, which is available under the Creative ' +
      'Commons Attribution-ShareAlike 3.0 licence: https://creativecommons.org/licenses/by-sa/3.0/',
  ],
};

/** Adds the notices of all that ships: licenses.json for the About screen, and licenses.txt. */
export function licenses(isApp: boolean): Plugin {
  return {
    name: 'suguru-licenses',
    generateBundle() {
      // The Tauri CLI names the target, also when it is a phone.
      const native = isApp
        ? appNotices(process.env.TAURI_ENV_TARGET_TRIPLE ?? hostTarget())
        : crateNotices(linkedCrates('suguru-wasm*', 'wasm32-unknown-unknown'));
      const all = gather([...native, HANDWRITING, ...npmNotices([...this.getModuleIds()])]);
      this.emitFile({ type: 'asset', fileName: 'licenses.json', source: JSON.stringify(all) });
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: asText(all) });
    },
  };
}

export function appNotices(target: string): Notice[] {
  const crates = linkedCrates('suguru-app', target);
  const gradle = nativeProjects(crates, ['android', 'mobile/android'], 'build.gradle.kts');
  const swift = nativeProjects(crates, ['ios', 'mobile/ios-api'], 'Package.swift');
  return [
    ...crateNotices(crates),
    ...(target.includes('android') ? gradleNotices([ANDROID_APP, ...gradle]) : []),
    ...(target.includes('-ios') ? swiftNotices(swift, crates) : []),
  ];
}

function npmNotices(modules: string[]): Notice[] {
  const folders = modules.flatMap(
    (id) => id.match(/^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(folders)].map((folder) => {
    const { name, version, license, author } = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    );
    const authors = author ? [author.name ?? author] : [];
    return { name, version, license, texts: textsIn(folder, license, authors) };
  });
}

/** Most packages share their texts, give or take white space, so each text is kept once. */
function gather(notices: Notice[]): Licenses {
  const texts: string[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (text: string) => {
    const words = text.replace(/\s+/g, ' ');
    const index = indexes.get(words) ?? texts.push(text) - 1;
    indexes.set(words, index);
    return index;
  };
  const packages = notices
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((notice) => ({ ...notice, texts: [...new Set(notice.texts.map(indexOf))] }));
  return { packages, texts };
}

function asText({ packages, texts }: Licenses): string {
  const sections = texts.map((text, index) => {
    const users = packages.filter((user) => user.texts.includes(index));
    const names = users.map(({ name, version }) => `${name} ${version}`.trim());
    return `${names.join('\n')}\n\n${text}\n`;
  });
  return sections.join(`\n${'-'.repeat(80)}\n\n`);
}
