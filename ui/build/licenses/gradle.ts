import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectNotices, FAMILIES } from './maven.js';
import { standardTexts, type Notice } from './notice.ts';

/** A dependency that ships, with its library if that is written out, or else as it is written. */
const DEPENDENCY =
  /^\s*(?:release)?(?:implementation|api|runtimeOnly)\((?:"([^:"]+:[^:"]+)|(?!project\()(.+)\))/gim;

/** Throws if a Gradle project names a library that has no notice. */
export function gradleNotices(projects: string[]): Notice[] {
  expectNotices(
    projects.flatMap((project) => {
      const script = readFileSync(join(project, 'build.gradle.kts'), 'utf8');
      return [...script.matchAll(DEPENDENCY)].map(([, name, other]) => name ?? other ?? '');
    }),
  );
  return FAMILIES.map(({ name, license, holders }) => {
    return { name, version: '', license, texts: [holders.join('\n\n'), ...standardTexts(license)] };
  });
}
