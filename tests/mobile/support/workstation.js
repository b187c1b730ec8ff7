import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const HOSTED = 'https://example.org/games/suguru/';

/** A copy of the checkout on a Mac whose SDKs and build tools only write down how they are called. */
export function workstation(test) {
  const root = mkdtempSync(join(tmpdir(), 'suguru-'));
  test.after(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const read = (path) => readFileSync(join(root, path), 'utf8');

  for (const path of ['scripts', 'gen/android/app/src/main/AndroidManifest.xml']) {
    cpSync(path, join(root, path), { recursive: true });
  }
  for (const path of ['icons', 'node_modules', 'package.json', 'src-tauri', 'ui']) {
    symlinkSync(resolve(path), join(root, path));
  }
  for (const tool of ['brew', 'java', 'npm', 'rustup', 'xcodebuild']) {
    write(`bin/${tool}`, `#!/bin/sh\necho "${tool} $*" >>calls\n`);
  }
  write('bin/uname', '#!/bin/sh\necho Darwin\n');
  write('sdk/platform-tools/adb', '');
  write('sdk/ndk/28/source.properties', 'Pkg.Revision = 28.0.0\n');

  /** Runs scripts/build, and returns the calls that it made. */
  function build(system, SUGURU_WEB_URL = '') {
    write('calls', '');
    const sdk = { ANDROID_HOME: join(root, 'sdk'), NDK_HOME: '' };
    const env = { ...process.env, ...sdk, SUGURU_WEB_URL, PATH: `${root}/bin:${process.env.PATH}` };
    execFileSync(join(root, 'scripts/build'), [system], { env, stdio: 'pipe' });
    return read('calls');
  }
  return { build, read, write };
}
