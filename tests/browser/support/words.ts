import { FluentBundle, FluentResource } from '@fluent/bundle';
import { readdirSync, readFileSync } from 'node:fs';

const LOCALES = new URL('../../../ui/src/locales/', import.meta.url);

/** All the Fluent text of a language, or only what the first download has. */
export function messageSource(language, recursive = true) {
  const folder = new URL(`${language}/`, LOCALES);
  const files = readdirSync(folder, { recursive }).filter((name) => name.endsWith('.ftl'));
  return files.map((name) => readFileSync(new URL(name, folder), 'utf8')).join('\n');
}

/** Looks messages up in a language, to find its controls by name. */
export function wordsIn(language) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(messageSource(language)));
  return (key, args) => bundle.formatPattern(bundle.getMessage(key).value, args);
}
