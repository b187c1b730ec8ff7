import { session } from '../app/session.svelte';
import type { KeptPuzzle, Level, Puzzle, ShelfEdit } from '../generated/api';
import { locale, t } from '../i18n/i18n.svelte';

/** A puzzle that may be kept. */
export interface Keepable {
  puzzle: Puzzle;
  level: Level;
  number: string;
}

export function nameOf({ name, number }: Pick<KeptPuzzle, 'name' | 'number'>): string {
  return name || t('puzzle-number', { number });
}

/** My puzzles after the edit, by name, with "Week 2" before "Week 10". */
export async function shelve(edit: ShelfEdit | null): Promise<KeptPuzzle[]> {
  const { puzzles } = await session.ask({ type: 'shelf', edit });
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return puzzles.sort((one, other) => compare(nameOf(one), nameOf(other)));
}

export function keep({ puzzle, level }: Keepable, name: string): Promise<KeptPuzzle[]> {
  // Half an emoji, where the field has cut a pasted name, is no valid string in Rust.
  return shelve({ type: 'keep', puzzle, level, name: name.replace(/\p{Cs}/gu, '') });
}
