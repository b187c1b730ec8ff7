import { enterEditor } from '../editor/entering';
import type { Challenge, Linked, ProperPuzzle, Request } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { arrival } from '../play/arrival.svelte';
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

/** Goes on from a position that was copied from paper, and shows its hint. */
export async function playCopied(proper: ProperPuzzle, numbers: number[]): Promise<void> {
  await play({ type: 'play_copied', proper, numbers });
  arrival.showsHint = navigation.screen.name === 'play';
}

/** A puzzle that cannot be played opens in the editor, which says what is wrong with it. */
export async function openFound(found: Exclude<Linked, { type: 'refused' }>): Promise<void> {
  const { puzzle } = found.type === 'proper' ? found.proper : found;
  if (found.type === 'proper' && puzzle.givens.includes(0)) {
    await playBrought(found.proper, found.challenge);
  } else await enterEditor({ type: 'load', puzzle });
}

export async function openLink(link: string): Promise<void> {
  const { result } = await jobs.run('editor', { type: 'open_link', link });
  if (result.type === 'refused') messages.show(t(`import-link-${result.error.type}`));
  else await openFound(result);
}
