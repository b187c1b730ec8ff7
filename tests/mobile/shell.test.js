import assert from 'node:assert/strict';
import { test } from 'node:test';
import { all, cratesFor, one, shell, sourceIn } from './support/sources.js';

test('the page calls exactly the commands that the shell has', () => {
  const called = all(sourceIn('ui/src/platform/tauri', '.ts'), /\binvoke(?:<[^(]*>)?\('(\w+)'/g);
  const handled = all(one(shell, /generate_handler!\[(.*?)\]\)/s), /(\w+),$/gm);
  assert.deepEqual(new Set(called), new Set(handled));
});

// The plugins tell these from real failures only by their words.
test('the errors that the shell forgives are worded as it expects', () => {
  const crates = cratesFor('aarch64-apple-ios');
  const sources = {
    'Share cancelled': ['tauri-plugin-sharekit', '.swift', '.kt'],
    'clipboard is empty': ['tauri-plugin-clipboard-manager', '.swift'],
  };
  const forgiven = all(shell, /error\.to_string\(\).*\.contains\("(.*?)"\)/g);
  assert.deepEqual(forgiven.sort(), Object.keys(sources));
  for (const [words, [crate, ...endings]] of Object.entries(sources)) {
    const rejection = new RegExp(`reject\\("${words}`, 'i');
    for (const ending of endings) assert.match(sourceIn(crates[crate], ending), rejection);
  }
});
