import { readFileSync } from 'node:fs';
import { minify, transformWithOxc, type Plugin } from 'vite';
import { LANGUAGES, messagesIn } from './messages.ts';

/** Writes ui/src/boot/guard.ts into the page as a script that an old browser can read. */
export function guard(needsWebAssembly: boolean): Plugin {
  return {
    name: 'suguru-guard',
    async transformIndexHtml() {
      const source = readFileSync(new URL('../src/boot/guard.ts', import.meta.url), 'utf8');
      const sentences = Object.fromEntries(
        LANGUAGES.map((language) => [language, messagesIn(language, 'starting.ftl')]),
      );
      const call = `(function (SENTENCES, NEEDS_WEBASSEMBLY) {
        ${source.replace(/^declare .*$/gm, '')}
      })(${JSON.stringify(sentences)}, ${needsWebAssembly});`;
      const { code } = await transformWithOxc(call, 'guard.ts', { target: 'es2015' });
      const small = await minify('guard.js', code, { compress: false });
      return [{ tag: 'script', children: small.code, injectTo: 'body' }];
    },
  };
}
