import type { PrintError } from '../generated/api';
import { allOf } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';

/** Why the choices cannot be printed, in the player's words. */
export class Unprintable extends Error {
  readonly isAboutTitle: boolean;

  constructor(message: string, isAboutTitle = false) {
    super(message);
    this.isAboutTitle = isAboutTitle;
  }
}

/** A letter that shows nothing by itself is named by its code point. */
function nameOf(letter: string): string {
  const code = letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{M}\p{Z}]/u.test(letter) ? `U+${code}` : letter;
}

export function unprintable(error: PrintError): Unprintable {
  if (error.type !== 'missing_letters') {
    return new Unprintable(t(`print-${error.type}`, error), error.type === 'title_too_long');
  }
  const letters = allOf(error.letters.map(nameOf));
  return new Unprintable(t('print-missing_letters', { letters }), true);
}

export function failure(error: unknown): Unprintable {
  if (error instanceof Unprintable) return error;
  return new Unprintable(t('print-failed', { reason: String(error) }));
}
