import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { negotiateLanguages } from '@fluent/langneg';

/** An index gathers a folder's files into one download. */
const INDEXES = import.meta.glob<Record<string, string>>('../locales/**/index.ts', {
  import: 'default',
});

/** The tags of the languages that have a folder. */
export const LANGUAGES = Object.keys(INDEXES).flatMap(
  (path) => /locales\/([^/]+)\/index/.exec(path)?.[1] ?? [],
);

let bundle = $state.raw(new FluentBundle('en'));
let language = 'en';
/** A download that is slow must not undo a later choice. */
let choices = 0;
/** The folders of a language that are in use. */
const folders = [''];
let screenMessages: Promise<void> | null = null;

async function addFolder(target: FluentBundle, path: string): Promise<void> {
  const load = INDEXES[`../locales/${path}/index.ts`];
  if (!load) throw new Error(`no messages in "${path}"`);
  for (const text of Object.values(await load())) target.addResource(new FluentResource(text));
}

/** Loads a language, or with null the best one for the device. */
export async function useLanguage(choice: string | null): Promise<void> {
  const turn = ++choices;
  const wanted = choice ? [choice] : navigator.languages;
  const [tag = 'en'] = negotiateLanguages(wanted, LANGUAGES, { defaultLocale: 'en' });
  // The device's own variant, such as en-GB, decides how dates are written.
  const regional = navigator.languages.find((locale) => locale.startsWith(`${tag}-`));
  const loaded = new FluentBundle(regional ?? tag, { useIsolating: false });
  // A folder that comes into use meanwhile is visited too.
  for (const folder of folders) await addFolder(loaded, tag + folder);
  if (turn === choices) [bundle, language] = [loaded, tag];
}

/** Adds the messages of the screens that are not in the first download. */
export function loadScreenMessages(): Promise<void> {
  folders[1] = '/screens';
  return (screenMessages ??= addFolder(bundle, `${language}/screens`).catch((error) => {
    screenMessages = null;
    throw error;
  }));
}

/** The locale for `Intl`. */
export function locale(): string {
  return bundle.locales[0] ?? 'en';
}

/** A message in the player's language. A missing message or argument is a bug, and throws. */
export function t(key: string, args?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) throw new Error(`no message "${key}" in ${locale()}`);
  return bundle.formatPattern(pattern, args);
}
