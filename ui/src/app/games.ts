import { importErrorText } from '../editor/import-errors';
import type { Challenge, Imported, ProperPuzzle, Request } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { jobs } from './jobs';
import { messages } from './messages.svelte';
import { navigation } from './navigation.svelte';
import { takeNext } from './next-puzzle';
import { session } from './session.svelte';

async function play(request: Request): Promise<void> {
  const outcome = await session.send(request);
  if (outcome.type === 'refused') messages.show(t('cannot-play'));
  else navigation.showPlay();
}

export async function playNew(): Promise<void> {
  const proper = await takeNext(session.settings);
  if (proper) await play({ type: 'play_new', proper });
  else messages.show(t('cannot-generate'));
}

export function playDaily(date: string): Promise<void> {
  return play({ type: 'play_daily', date });
}

export function resume(id: string): Promise<void> {
  return play({ type: 'resume', id });
}

/** Plays a puzzle from a link, a file or the editor. */
export function playBrought(proper: ProperPuzzle, challenge: Challenge | null): Promise<void> {
  return play({ type: 'play_brought', proper, challenge });
}

/** Plays a proper puzzle, and opens any other in the editor, which says what is wrong with it. */
export async function openImported(found: Exclude<Imported, { type: 'refused' }>): Promise<void> {
  if (found.type === 'proper') return playBrought(found, found.challenge);
  await session.send({ type: 'edit', edit: { type: 'load', puzzle: found.puzzle } });
  if (navigation.screen.name === 'editor') navigation.leave();
  navigation.go({ name: 'editor' });
}

export async function openLink(link: string): Promise<void> {
  const { result } = await jobs.run('editor', { type: 'import', text: link });
  if (result.type === 'refused') messages.show(importErrorText(result.error));
  else await openImported(result);
}
