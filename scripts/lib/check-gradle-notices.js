// Fails if a library in Gradle's report of dependencies, on standard input, has no licence notice.

import { readFileSync } from 'node:fs';
import { expectNotices } from '../../ui/build/licenses/maven.js';

const report = readFileSync(0, 'utf8');
const libraries = [...report.matchAll(/--- ([\w.-]+:[\w.-]+)/g)].map(([, name]) => name);
if (libraries.length === 0) throw new Error('The report names no library.');
expectNotices(libraries);
