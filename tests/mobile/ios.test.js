import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { resolveConfig } from 'vite';

const tauri = JSON.parse(readFileSync('tauri.conf.json', 'utf8'));
const plist = readFileSync(tauri.bundle.iOS.infoPlist, 'utf8');

function plistStrings(key) {
  const [, array] = plist.match(new RegExp(`<key>${key}</key>\\s*<array>(.*?)</array>`, 's'));
  return [...array.matchAll(/<string>(.*?)<\/string>/g)].map((match) => match[1]);
}

test('the UI is built for the oldest iOS that can install the app', async () => {
  const { build } = await resolveConfig({ mode: 'app' }, 'build');
  assert.ok(build.target.includes(`ios${tauri.bundle.iOS.minimumSystemVersion}`));
});

test('the app opens suguru:// links', () => {
  assert.deepEqual(plistStrings('CFBundleURLSchemes'), ['suguru']);
});

test('the app declares every language that the UI has', () => {
  const declared = plistStrings('CFBundleLocalizations');
  assert.deepEqual(new Set(declared), new Set(readdirSync('ui/src/locales')));
});

test('the store icon is 1024 pixels square and opaque, as Apple demands', () => {
  const png = readFileSync('icons/ios/AppIcon-512@2x.png');
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1024, 1024]);
  const hasAlphaChannel = (png[25] & 4) !== 0;
  assert.ok(!hasAlphaChannel && !png.includes('tRNS'));
});
