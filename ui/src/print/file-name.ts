/** In characters. Most file systems stop at 255 bytes. */
const LONGEST_STEM = 50;

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** "puzzle-club-large-print": `details` keep the copies of one title from replacing each other. */
export function fileStem(title: string, untitled: string, details: (string | false)[]): string {
  const stem = [...(wordsOf(title).join('-') || untitled)].slice(0, LONGEST_STEM).join('');
  return wordsOf([stem, ...details].filter(Boolean).join(' ')).join('-');
}
