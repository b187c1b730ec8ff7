import { messages } from '../app/messages.svelte';
import { navigation, type Screen } from '../app/navigation.svelte';
import type { Arrival, Outcome, Request } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { figuresOf } from '../results/words';

/** Leads to what was opened, and says what its link has brought. */
export function arrive({ solved, arrival }: Outcome & { type: 'opened' }, request: Request): void {
  if (arrival?.type === 'spoiler' || arrival?.type === 'answer') {
    if (request.type !== 'open_brought' || !request.code) return;
    const { proper, code } = request;
    return goOnce({ name: 'offer', proper, code, arrival });
  }
  const words = arrival && wordsFor(arrival, solved !== null);
  if (words) messages.show(words);
  if (!solved) navigation.showPlay();
  else
    goOnce({ name: 'result', id: solved, from: arrival?.type === 'friend' ? arrival : undefined });
}

function goOnce(screen: Screen): void {
  if (navigation.screen.name === screen.name) navigation.replace(screen);
  else navigation.go(screen);
}

function wordsFor(arrival: Arrival, isSolved: boolean): string | null {
  switch (arrival.type) {
    case 'own':
      return t('challenge-own');
    case 'friend':
      return !isSolved && arrival.among > 1
        ? t('challenge-another', figuresOf(arrival.rival))
        : null;
    case 'continued':
    case 'outdated':
    case 'parted':
    case 'finished':
      return t(`arrived-${arrival.type}`);
    default:
      return null;
  }
}
