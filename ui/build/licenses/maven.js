// Gradle's libraries are not on disk when the UI is built, so their licences are known by family.

const APACHE = 'Apache-2.0';
const AOSP = 'Copyright The Android Open Source Project';
const JETBRAINS = 'Copyright JetBrains s.r.o. and contributors';

/**
 * All that the Android app holds: what a Gradle file names, and what that brings in.
 * @type {{ name: string, covers: RegExp, license: string, holders: string[] }[]}
 */
export const FAMILIES = [
  { name: 'AndroidX', covers: /^androidx\./, license: APACHE, holders: [AOSP] },
  {
    name: 'Material Components for Android',
    covers: /^com\.google\.android\.material:/,
    license: APACHE,
    holders: [AOSP],
  },
  {
    name: 'Kotlin standard library',
    covers: /^org\.jetbrains\.kotlin:kotlin-(stdlib|bom)/,
    license: APACHE,
    holders: [JETBRAINS],
  },
  {
    name: 'Kotlin coroutines and serialization',
    covers: /^org\.jetbrains\.kotlinx:kotlinx-(coroutines|serialization)/,
    license: APACHE,
    holders: [JETBRAINS],
  },
  {
    name: 'JetBrains annotations',
    covers: /^org\.jetbrains:annotations$/,
    license: APACHE,
    holders: [JETBRAINS],
  },
  {
    name: 'Guava ListenableFuture',
    covers: /^com\.google\.guava:listenablefuture$/,
    license: APACHE,
    holders: ['Copyright The Guava Authors'],
  },
  {
    name: 'Error Prone annotations',
    covers: /^com\.google\.errorprone:error_prone_annotations$/,
    license: APACHE,
    holders: ['Copyright The Error Prone Authors'],
  },
  {
    name: 'JSpecify',
    covers: /^org\.jspecify:jspecify$/,
    license: APACHE,
    holders: ['Copyright The JSpecify Authors'],
  },
  {
    name: 'Jackson',
    covers: /^com\.fasterxml\.jackson[.:]/,
    license: `${APACHE} AND MIT AND BSD-2-Clause`,
    // jackson-core holds copies of the others.
    holders: [
      'Jackson JSON processor: Copyright 2007-, Tatu Saloranta (Apache-2.0)',
      'FastDoubleParser: Copyright 2023 Werner Randelshofer, Switzerland (MIT)',
      'fast_double_parser: Copyright 2022 Daniel Lemire (Apache-2.0)',
      'fast_float: Copyright 2021 The fast_float authors (Apache-2.0)',
      'bigint: Copyright 2020 Tim Buktu (BSD-2-Clause)',
      'Schubfach: Copyright 2018-2020 Raffaello Giulietti (MIT)',
    ],
  },
];

/** @param {string[]} libraries Each as `GROUP:NAME`. */
export function expectNotices(libraries) {
  const unknown = libraries.filter((name) => !FAMILIES.some(({ covers }) => covers.test(name)));
  if (unknown.length > 0) {
    throw new Error(`Add to ui/build/licenses/maven.js: ${[...new Set(unknown)].join(', ')}`);
  }
}
