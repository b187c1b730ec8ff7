import { session } from '../app/session.svelte';
import type { GameSummary } from '../generated/api';
import { formatTime } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';

/** "38% filled · 4:07", without the time for a player who has hidden the timer. */
export function describeProgress({ percentFilled, elapsedMs }: GameSummary): string {
  const filled = t('progress', { percent: percentFilled });
  return session.settings.showTimer ? `${filled} · ${formatTime(elapsedMs)}` : filled;
}
