import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { negotiateLanguages } from '@fluent/langneg';

/** A language's index gathers its files into one download. */
const INDEXES = import.meta.glob<Record<string, string>>('../locales/*/index.ts', {
  import: 'default',
});

/** The tags of the languages that have a folder. */
export const LANGUAGES = Object.keys(INDEXES).map((path) =>
  path.replace(/^.*locales\/|\/index\.ts$/g, ''),
);

let bundle = $state.raw(new FluentBundle('en'));
/** A download that is slow must not undo a later choice. */
let choices = 0;

/** Loads a language, or with null the best one for the device. */
export async function useLanguage(choice: string | null): Promise<void> {
  const turn = ++choices;
  const wanted = choice ? [choice] : navigator.languages;
  const [tag = 'en'] = negotiateLanguages(wanted, LANGUAGES, { defaultLocale: 'en' });
  // The device's own variant, such as en-GB, decides how dates are written.
  const regional = navigator.languages.find((locale) => locale.startsWith(`${tag}-`));
  const loaded = new FluentBundle(regional ?? tag, { useIsolating: false });
  const load = INDEXES[`../locales/${tag}/index.ts`];
  if (!load) throw new Error(`no messages for the language "${tag}"`);
  for (const text of Object.values(await load())) loaded.addResource(new FluentResource(text));
  if (turn === choices) bundle = loaded;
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
