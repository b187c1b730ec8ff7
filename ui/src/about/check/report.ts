import { trials } from '$trials';
import { t } from '../../i18n/i18n.svelte';
import { CHECKS, type Finding } from './checks';
import { progress } from './progress.svelte';

/** The parts of a user agent that name a system or an engine. It may also name a person's device. */
const SOFTWARE =
  /Android \d+|(iPhone|CPU) OS \d[\d_]*|Mac(?=intosh)|Windows|X11|(Chrome|Firefox|Version|AppleWebKit)\/\d+(\.\d+)?/g;

export function remarksOn({ detail, note }: Finding): string[] {
  return [detail ?? [], note ? t(note) : []].flat();
}

/** It has the software, the screen and the findings: nothing of the player, their games or the day. */
export function report(): string {
  const findings = CHECKS.map((check) => {
    const finding = progress.of(check);
    const words = [t(`device-is-${finding.verdict}`), ...remarksOn(finding)];
    return `${t(`device-name-${check}`)}: ${words.join(' · ')}`;
  });
  return [
    `Suguru ${import.meta.env.VERSION} (${trials.shell}) · ${t('device-title')}`,
    navigator.userAgent.match(SOFTWARE)?.join(' · ') ?? '?',
    `${innerWidth}×${innerHeight} px · ${+devicePixelRatio.toFixed(2)}×`,
    '',
    ...findings,
  ].join('\n');
}
