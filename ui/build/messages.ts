import { FluentBundle, FluentResource } from '@fluent/bundle';
import { readdirSync, readFileSync } from 'node:fs';

const LOCALES = new URL('../src/locales/', import.meta.url);

/** English first. */
export const LANGUAGES = [...new Set(['en', ...readdirSync(LOCALES)])];

/** The messages of one .ftl file, for pages that cannot load the game's. */
export function messagesIn(language: string, file: string): Record<string, string> {
  const source = readFileSync(new URL(`${language}/${file}`, LOCALES), 'utf8');
  const bundle = new FluentBundle(language);
  return Object.fromEntries(
    new FluentResource(source).body.map(({ id, value }) => [id, bundle.formatPattern(value ?? '')]),
  );
}
