import type { Purpose, FriendTally } from '../generated/api';
import { t } from '../i18n/i18n.svelte';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A name for a sentence. One that runs from right to left must not pull the figures along. */
export function nameOf(name: string | null): string {
  if (name === null) return t('result-friend');
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** What a link is for, and from whom. */
export function describePurpose(purpose: Purpose): string {
  if (purpose.type !== 'challenge') return t(`purpose-${purpose.type}`);
  const kind = t(purpose.isReply ? 'purpose-reply' : 'purpose-challenge');
  return purpose.name === null ? kind : t('purpose-from', { kind, name: nameOf(purpose.name) });
}

/** "3 won · 1 lost", with the ties and the open challenges if there are any. */
export function describeTally(tally: FriendTally): string {
  return (['won', 'lost', 'tied', 'open'] as const)
    .filter((kind, place) => place < 2 || tally[kind] > 0)
    .map((kind) => t(`tally-${kind}`, { count: tally[kind] }))
    .join(' · ');
}
