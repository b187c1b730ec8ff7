import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { OLDEST } from './ui/build/browsers.js';

export default defineConfig(
  globalIgnores(['**/target', 'gen', 'test-results', 'ui/dist', 'wasm/pkg', 'ui/src/generated']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: ['error', 'smart'], 'no-alert': 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // TypeScript checks names here, and knows the DOM's types too.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['ui/src/**'],
    ignores: ['**/*.test.ts'],
    extends: [compat.configs['flat/recommended']],
    settings: {
      browsers: Object.entries(OLDEST).map(([engine, version]) => `${engine} ${version}`),
      lintAllEsApis: true,
    },
  },
  {
    files: ['ui/src/**'],
    ignores: ['ui/src/platform/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['@tauri-apps/*', '**/wasm/pkg/*'], message: 'Use $platform.' }] },
      ],
    },
  },
);
