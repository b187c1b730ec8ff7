import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gradleNotices } from './gradle.ts';
import { appNotices } from './index.ts';
import { swiftNotices } from './swift.ts';

/** Cargo may first have to fetch the phones' crates. */
const timeout = 300_000;

function projectWith(file, text) {
  const folder = mkdtempSync(join(tmpdir(), 'suguru-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, file), text);
  return [folder];
}

const textsOf = (notices) =>
  Object.fromEntries(notices.map(({ name, texts }) => [name, texts.join('\n')]));

test('Android’s notices cover every Gradle file, the plugins’ too', { timeout }, () => {
  const texts = textsOf(appNotices('aarch64-linux-android'));
  expect(texts.AndroidX).toContain('Apache License');
  expect(texts.Jackson).toMatch(/Randelshofer.*Permission is hereby granted/s);
  expect(texts).not.toHaveProperty(['swift-rs: Swift package']);
});

test('iOS’s notices cover every Package.swift', { timeout }, () => {
  const texts = textsOf(appNotices('aarch64-apple-ios'));
  expect(texts['swift-rs: Swift package']).toContain('The swift-rs Developers');
  expect(texts).not.toHaveProperty('AndroidX');
});

test.each([
  ['implementation("com.google.android.gms:play-services-ads:1.0")', 'play-services-ads'],
  ['releaseRuntimeOnly("org.example:tool:1.0") { isTransitive = false }', 'org.example:tool'],
  ['api(libs.tool)', 'libs.tool'],
])('a Gradle library without a notice stops the build: %s', (line, name) => {
  const project = projectWith('build.gradle.kts', `dependencies {\n  ${line}\n}`);
  expect(() => gradleNotices(project)).toThrow(name);
});

test('a Swift package without a notice stops the build', () => {
  const project = projectWith('Package.swift', '.package(url: "https://example.org/tool.git")');
  expect(() => swiftNotices(project, [])).toThrow('example.org/tool');
});

test('a library that Gradle fetches only indirectly must have a notice too', () => {
  const script = new URL('../../../scripts/lib/check-gradle-notices.js', import.meta.url).pathname;
  const check = (input) => spawnSync('node', [script], { input, encoding: 'utf8' });
  const tree = '+--- project :tauri-android\n|    +--- androidx.core:core:1.7.0 -> 1.16.0 (*)\n';
  expect(check(tree).status).toBe(0);
  expect(check(`${tree}|    \\--- org.example:tool:1.0\n`).stderr).toContain('org.example:tool');
  expect(check('BUILD FAILED').status).toBe(1);
});
