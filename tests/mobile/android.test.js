import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { all, cratesFor, nativeProjects, one, read, shell, sourceIn } from './support/sources.js';
import { HOSTED, workstation } from './support/workstation.js';

const main = 'gen/android/app/src/main';
const manifestFile = `${main}/AndroidManifest.xml`;
const permissions = (xml) => all(xml, /<uses-permission[^>]*android:name="([^"]+)"/g);

const crates = cratesFor('aarch64-linux-android');
const libraries = nativeProjects(crates, ['android', 'mobile/android'], 'build.gradle.kts');
const kotlin = sourceIn(`${main}/java`, 'MainActivity.kt', 'Plugin.kt');
const committed = read(manifestFile);
// What Tauri's build scripts made of it with SUGURU_WEB_URL; see scripts/test.
const hosted = read(process.env.SUGURU_HOSTED_MANIFEST);

function linkFilters(manifest) {
  return all(manifest, /(<intent-filter.*?<\/intent-filter>)/gs)
    .filter((filter) => filter.includes('"android.intent.action.VIEW"'))
    .map((filter) => ({
      verified: filter.includes('android:autoVerify="true"'),
      categories: all(filter, /"android\.intent\.category\.(\w+)"/g),
      data: all(filter, /<data android:(\S+) /g),
    }));
}

const categories = ['DEFAULT', 'BROWSABLE'];
const schemeFilter = { verified: false, categories, data: ['scheme="suguru"'] };

test('the app opens suguru:// links and claims no address by default', () => {
  assert.deepEqual(linkFilters(committed), [schemeFilter]);
});

test('a hosted address becomes a verified App Link, without the pages under it', () => {
  const data = ['scheme="https"', 'host="example.org"', 'path="/games/suguru/"'];
  assert.deepEqual(linkFilters(hosted), [schemeFilter, { verified: true, categories, data }]);
});

test('a cached build, which skips the plugin’s build script, claims the same links', (t) => {
  const { build, read } = workstation(t);
  build('android', HOSTED);
  assert.equal(read(manifestFile), readFileSync(process.env.SUGURU_HOSTED_MANIFEST, 'utf8'));
  build('android');
  assert.equal(read(manifestFile), readFileSync(manifestFile, 'utf8'));
});

test('nothing is compiled against an older SDK than what it depends on', () => {
  const sdkOf = (folder) => Number(one(read(`${folder}/build.gradle.kts`), /compileSdk = (\d+)/));
  const [forAll] = all(read('gen/android/build.gradle.kts'), /finalizeDsl.*compileSdk = (\d+)/gs);
  const librarySdk = (name) => Number(forAll ?? sdkOf(libraries[name]));
  for (const name of Object.keys(libraries)) {
    assert.ok(librarySdk(name) >= sdkOf(libraries[name]), `${name} is below what it asks for`);
    assert.ok(librarySdk(name) >= librarySdk('tauri'), `${name} is below Tauri's library`);
    assert.ok(sdkOf('gen/android/app') >= librarySdk(name), `the app is below ${name}`);
  }
});

test('a release asks only to vibrate and to notify, counting every library', () => {
  const merged = Object.values(libraries).map((path) =>
    read(`${path}/src/main/AndroidManifest.xml`),
  );
  const removed = all(hosted, /android:name="([^"]+)"\s+tools:node="remove"/g);
  const asked = [hosted, ...merged].flatMap(permissions).filter((name) => !removed.includes(name));
  assert.deepEqual(asked.sort(), [
    'android.permission.POST_NOTIFICATIONS',
    'android.permission.VIBRATE',
  ]);
});

test('the web view can have a photo taken, without the camera permission', () => {
  const chooser = read(`${crates.wry}/src/android/kotlin/RustWebChromeClient.kt`);
  const action = one(chooser, /Intent\(MediaStore\.ACTION_(IMAGE\w+)\)/);
  assert.ok(one(hosted, /<queries>(.*?)<\/queries>/s).includes(`android.media.action.${action}`));

  const authority = one(chooser, /packageName\.toString\(\) \+ "([^"]+)"/);
  assert.ok(hosted.includes(`android:authorities="\${applicationId}${authority}"`));

  const folder = one(chooser, /getExternalFilesDir\(Environment\.DIRECTORY_(\w+)\)/);
  const shared = one(read(`${main}/res/xml/file_paths.xml`), /<external-files-path.*path="(\w+)"/);
  assert.equal(shared.toUpperCase(), folder);
  assert.ok(kotlin.includes(`DIRECTORY_${folder}`), 'the photos are deleted');
});

test('no backup takes a photo along, from the camera’s folder or the web view’s storage', () => {
  const newer = read(`${main}/res/xml/data_extraction_rules.xml`);
  const rules = [
    read(`${main}/res/xml/backup_rules.xml`),
    one(newer, /<cloud-backup>(.*)<\/cloud-backup>/s),
    one(newer, /<device-transfer>(.*)<\/device-transfer>/s),
  ];
  for (const rule of rules) {
    assert.deepEqual(all(rule, /<exclude (.*) \/>/g), [
      'domain="external" path="."',
      'domain="root" path="app_webview"',
    ]);
  }
  // With a suffix, the WebView would keep its storage in another folder.
  assert.doesNotMatch(sourceIn(`${crates.wry}/src/android`, '.kt'), /setDataDirectorySuffix/);
});

test('the share sheet may hand out the folder into which its plugin copies a file', () => {
  assert.match(sourceIn(libraries['tauri-plugin-sharekit'], '.kt'), /File\(activity\.cacheDir,/);
  assert.match(read(`${main}/res/xml/file_paths.xml`), /<cache-path [^>]*path="\."/);
});

test('a reminder’s icon exists, and a release keeps it', () => {
  const icon = one(shell, /\.icon\("(\w+)"\)/);
  assert.match(read(`${main}/res/drawable/${icon}.xml`), /<vector/);
  assert.ok(read(`${main}/res/raw/keep.xml`).includes(`@drawable/${icon}`));
});

test('Rust calls exactly the commands that the app’s Kotlin has', () => {
  const called = all(shell, /\bcall\(app, "(\w+)"/g);
  assert.deepEqual(called.sort(), all(kotlin, /@Command\s+fun (\w+)/g).sort());
  assert.ok(kotlin.includes(`class ${one(shell, /register_android_plugin\(\w+, "(\w+)"/)}(`));
});

test('Back is offered to the page under the name that it listens for', () => {
  const event = one(sourceIn('ui/src/platform/tauri', '.ts'), /addEventListener\('(\w*back)'/);
  assert.ok(kotlin.includes(`new Event('${event}', { cancelable: true })`));
});

test('the adaptive icon has a monochrome layer at every density', () => {
  const icon = read(`${main}/res/mipmap-anydpi-v26/ic_launcher.xml`);
  const layers = all(icon, /<(?:foreground|monochrome) android:drawable="@mipmap\/(\w+)"/g);
  assert.equal(layers.length, 2);
  for (const density of ['m', 'h', 'xh', 'xxh', 'xxxh']) {
    const files = readdirSync(`${main}/res/mipmap-${density}dpi`);
    for (const layer of layers) assert.ok(files.includes(`${layer}.png`), `${density} ${layer}`);
  }
});

test('without an SDK, scripts/run names all that is missing in one message', () => {
  const env = { ...process.env, ANDROID_HOME: '/no/such/sdk', NDK_HOME: '' };
  const { status, stdout, stderr } = spawnSync('scripts/run', ['android'], {
    env,
    encoding: 'utf8',
  });
  assert.equal(status, 1);
  assert.equal(stdout, '');
  assert.match(stderr, /^Building for Android needs:\n- The Android SDK.*\n- The NDK/);
});
