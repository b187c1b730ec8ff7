type Setup = {
  width: number;
  height: number;
  colorScheme: 'light' | 'dark';
  locale: string;
  /** Also audits for accessibility, which is slow. */
  axe?: true;
  text?: string;
};

/** Both themes audited, and the longest words where there is least room for them. */
const TELLING: Setup[] = [
  { width: 360, height: 740, colorScheme: 'light', locale: 'en', axe: true },
  { width: 320, height: 568, colorScheme: 'dark', locale: 'de', axe: true },
  { width: 568, height: 320, colorScheme: 'light', locale: 'fr' },
  { width: 360, height: 740, colorScheme: 'dark', locale: 'es', text: '200%' },
];

const OTHERS: Setup[] = [
  { width: 740, height: 360, colorScheme: 'dark', locale: 'en', axe: true },
  { width: 820, height: 1180, colorScheme: 'light', locale: 'nl' },
  ...['en', 'nl', 'fr', 'es'].map((locale): Setup => ({
    width: 320,
    height: 568,
    colorScheme: 'light',
    locale,
  })),
];

/** The screens, themes and languages in which the tours run. */
export const SETUPS = process.env.SUGURU_TOURS === 'all' ? [...TELLING, ...OTHERS] : TELLING;
