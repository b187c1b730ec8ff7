import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build as buildPlist, parse as parsePlist } from 'plist';
import { resolveConfig } from 'vite';
import {
  all,
  cratesFor,
  fileInputs,
  nativeProjects,
  one,
  read,
  shell,
  sourceIn,
  tauri,
} from './support/sources.js';
import { HOSTED, workstation } from './support/workstation.js';

const info = parsePlist(readFileSync(tauri.bundle.iOS.infoPlist, 'utf8'));
const crates = cratesFor('aarch64-apple-ios');
const packages = nativeProjects(crates, ['ios', 'mobile/ios-api'], 'Package.swift');
const swift = Object.values(packages)
  .map((path) => sourceIn(`${path}/Sources`, '.swift'))
  .join('\n');
const scenes = read(`${crates.tao}/src/platform_impl/ios/scene.rs`);

const APP = one(read('Cargo.toml'), /^name = "(.*)"/m);
const PROJECT = `gen/apple/${APP}.xcodeproj`;
const ENTITLEMENTS = `gen/apple/${APP}_iOS/${APP}_iOS.entitlements`;

/** A Mac on which `tauri ios init` has stopped at its last step, XcodeGen. */
function macWithHalfAProject(t) {
  const mac = workstation(t);
  mac.write(`${PROJECT}/project.xcworkspace/xcshareddata/WorkspaceSettings.xcsettings`, '');
  mac.write('gen/apple/Assets.xcassets/AppIcon.appiconset/Contents.json', '');
  mac.write(ENTITLEMENTS, buildPlist({}));
  return mac;
}

test('every path that the Xcode template names exists', () => {
  assert.ok(tauri.bundle.iOS.template, 'Tauri’s own template names src/, which is not here');
  const madeByInit = /^(Sources|Assets\.xcassets|LaunchScreen\.storyboard|\{\{app\.[\w-]+\}\}.*)$/;
  const template = read(tauri.bundle.iOS.template);
  const own = all(template, /\bpath: (.*)/g).filter((path) => !madeByInit.test(path));
  assert.doesNotMatch(template, /file-groups/);
  for (const path of own) assert.ok(existsSync(join('gen/apple', path)), path);
  assert.ok(own.some((path) => existsSync(join('gen/apple', path, 'PrivacyInfo.xcprivacy'))));
});

test('half an Xcode project is generated again, and a whole one is left alone', (t) => {
  const { build, write } = macWithHalfAProject(t);
  assert.match(build('ios'), /tauri ios init.*tauri ios build/s);
  write(`${PROJECT}/project.pbxproj`, '');
  assert.doesNotMatch(build('ios'), /tauri ios init/);
});

test('llvm-tools is installed if a plugin hides its entry point', (t) => {
  const hidden = all(swift, /@_cdecl\("(\w+)"\)\s+func/g);
  const installed = macWithHalfAProject(t).build('ios').includes('rustup component add llvm-tools');
  assert.equal(installed, hidden.length > 0, `hidden: ${hidden}`);
});

test('a cached build claims the hosted address, and only while it is set', (t) => {
  const key = one(read(`${crates['tauri-plugin-deep-link']}/build.rs`), /"(com\.apple\.[\w.-]+)"/);
  const { build, read: readBuilt } = macWithHalfAProject(t);
  build('ios', HOSTED);
  assert.deepEqual(parsePlist(readBuilt(ENTITLEMENTS)), { [key]: ['applinks:example.org'] });
  build('ios');
  assert.deepEqual(parsePlist(readBuilt(ENTITLEMENTS)), {});
});

test('the Xcode project passes Tauri’s CLI no bare argument but the architectures', () => {
  const call = one(read(tauri.bundle.iOS.template), /tauri-binary-args-str}} -v (.*)/);
  // The CLI takes each of them for an architecture.
  assert.equal(call.replace(/--[\w-]+ "[^"]*" /g, ''), '${ARCHS:?}');
});

test('the app has one scene, with the delegate of Tauri’s window library', () => {
  const manifest = info.UIApplicationSceneManifest;
  assert.equal(manifest?.UIApplicationSupportsMultipleScenes, false);
  const declared = manifest.UISceneConfigurations.UIWindowSceneSessionRoleApplication;
  assert.deepEqual(
    declared.map((scene) => scene.UISceneDelegateClassName),
    [one(scenes, /#\[name = "(\w+)"\]/)],
  );
});

test('the clock runs again on whatever a scene sends when it becomes active', () => {
  const event = one(scenes, /fn sceneDidBecomeActive.*?(WindowEvent::\w+(\(\w+\))?)/s);
  assert.ok(one(shell, /^(.*WindowEvent.*) => true,$/m).includes(event), event);
});

/** What makes iOS, or the App Store's scan of the linked code, demand a reason. */
const REASONS = {
  NSCameraUsageDescription: /type="file"|getUserMedia|AVCaptureDevice|UIImagePickerController/,
  NSPhotoLibraryUsageDescription: /PHPhotoLibrary/,
  NSPhotoLibraryAddUsageDescription: /UIActivityViewController/,
  NSMicrophoneUsageDescription: /accept="[^"]*(video|audio)\/|getUserMedia|AVAudioRecorder/,
  NSLocationWhenInUseUsageDescription: /navigator\.geolocation|CLLocationManager/,
  NSFaceIDUsageDescription: /LAContext/,
  NSContactsUsageDescription: /CNContactStore/,
  NSBluetoothAlwaysUsageDescription: /CBCentralManager/,
  NSMotionUsageDescription: /DeviceMotionEvent|CMMotionManager/,
  NFCReaderUsageDescription: /CoreNFC/,
};

test('all that the UI or a plugin can open has its reason, in every language', () => {
  const code = swift + sourceIn('ui/src', '.svelte', '.ts');
  const needed = Object.keys(REASONS)
    .filter((key) => REASONS[key].test(code))
    .sort();
  assert.deepEqual(
    Object.keys(info)
      .filter((key) => key.endsWith('UsageDescription'))
      .sort(),
    needed,
  );
  for (const language of readdirSync('ui/src/locales')) {
    const strings = read(`src-tauri/ios/resources/${language}.lproj/InfoPlist.strings`);
    assert.deepEqual(all(strings, /^"(\w+)" = ".+";$/gm).sort(), needed, language);
  }
});

test('every file input names its types, so that only a picture is asked of the camera', () => {
  assert.ok(fileInputs.length > 0);
  for (const input of fileInputs) assert.match(input, /\baccept\b/);
});

test('the UI is built for the oldest iOS that can install the app', async () => {
  const { build } = await resolveConfig({ mode: 'app' }, 'build');
  assert.ok(build.target.includes(`ios${tauri.bundle.iOS.minimumSystemVersion}`));
});

test('the app declares every language that the UI has', () => {
  assert.deepEqual(new Set(info.CFBundleLocalizations), new Set(readdirSync('ui/src/locales')));
});

test('the store icon is 1024 pixels square and opaque, as Apple demands', () => {
  const png = readFileSync('icons/ios/AppIcon-512@2x.png');
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1024, 1024]);
  const hasAlphaChannel = (png[25] & 4) !== 0;
  assert.ok(!hasAlphaChannel && !png.includes('tRNS'));
});
