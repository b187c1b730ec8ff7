import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { standardTexts, type Notice } from './notice.ts';

/** Gradle's libraries are not on disk when the UI is built, so their licences are known by group. */
const APACHE_GROUPS = /^(androidx|com\.google\.android|com\.fasterxml|org\.jetbrains)\./;

/** The libraries that Gradle projects name, and Kotlin's own, which its plugin adds. */
export function gradleNotices(projects: string[]): Notice[] {
  const named = projects.flatMap((project) => {
    const script = readFileSync(join(project, 'build.gradle.kts'), 'utf8');
    const libraries = script.matchAll(/\b(?:implementation|api)\("([^:"]+:[^:"]+)/g);
    return [...libraries].map(([, name = '']) => name);
  });
  return [...new Set([...named, 'org.jetbrains.kotlin:kotlin-stdlib'])].map((name) => {
    if (!APACHE_GROUPS.test(name)) throw new Error(`Add the licence of ${name} to gradle.ts.`);
    return { name, version: '', license: 'Apache-2.0', texts: standardTexts('Apache-2.0') };
  });
}
