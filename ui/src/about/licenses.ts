export interface Package {
  name: string;
  version: string;
  license: string;
  /** Indexes into the list of texts. */
  texts: number[];
}

/** licenses.json, which the build writes. */
export interface Licenses {
  packages: Package[];
  texts: string[];
}

export async function loadLicenses(): Promise<Licenses> {
  const response = await fetch('./licenses.json');
  return response.json();
}

/** A licence is wrapped for 80 columns, which a phone would break into ragged halves. */
export const paragraphsOf = (text: string): string[] =>
  text
    .replace(/[-=]{8,}/g, '')
    .split(/\n\s*\n/)
    .filter((paragraph) => /\w/.test(paragraph));
