import type { Skill } from '../generated/api';
import { t } from '../i18n/i18n.svelte';

/** "Found alone · getting quicker". */
export function describeSkill({ standing, quicker }: Skill): string {
  const words = t(`standing-${standing}`);
  return quicker ? `${words} · ${t('standing-quicker')}` : words;
}
