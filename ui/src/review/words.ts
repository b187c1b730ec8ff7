import { cellName, type Shape } from '../board/geometry';
import type { Cause, Credit, KeyMoment, Remark, ReplayStep } from '../generated/api';
import { topicName } from '../hints/sentences';
import { formatTime } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';

export function creditName(credit: Credit): string {
  return credit.type === 'proved' ? topicName(credit.topic) : t(`credit-${credit.type}`);
}

/** The arguments of a message about a key moment. */
export function factsOf(cause: Cause, shape: Shape): Record<string, string | number> {
  if (cause.type === 'stall') return { time: formatTime(cause.waitMs) };
  return cause.type === 'hint'
    ? {}
    : { digit: cause.number.digit, cell: cellName(shape, cause.number.cell) };
}

/** A key moment's card. Its board is that of an earlier step than the hint or mistake itself. */
export function cardOf(
  { step, cause }: KeyMoment,
  steps: ReplayStep[],
  shape: Shape,
): { title: string; details: string[] } {
  const later = steps
    .slice(step + 1)
    .flatMap(({ atMs, remarks }) => remarks.map((remark) => ({ atMs, remark })));
  const own = later.find(({ remark }) =>
    remark.type === 'hint'
      ? cause.type === 'hint' && remark.topic !== null
      : remark.type === 'mistake' &&
        cause.type === 'mistake' &&
        remark.number.cell === cause.number.cell,
  );
  const at = t('moment-at', { time: formatTime((own ?? steps[step])?.atMs ?? 0) });
  const title = t(`moment-${cause.type}`, factsOf(cause, shape));
  if (own?.remark.type !== 'hint' || !own.remark.topic) return { title, details: [at] };

  const next = later.find(({ remark }) => remark.type === 'number')?.remark;
  return {
    title:
      next?.type === 'number' && next.credit.type === 'hinted'
        ? t('moment-hint-for', { cell: cellName(shape, next.number.cell) })
        : title,
    details: [`${at} · ${topicName(own.remark.topic)}`],
  };
}

function wordRemark(remark: Remark, shape: Shape): string {
  if (remark.type === 'hint' && remark.topic) {
    return t('replay-hint-on', { technique: topicName(remark.topic) });
  }
  if (!('number' in remark)) return t(`replay-${remark.type}`);
  const facts = { digit: remark.number.digit, cell: cellName(shape, remark.number.cell) };
  if (remark.type === 'mistake') return t('replay-mistake', facts);
  return remark.credit.type === 'leap'
    ? t('replay-leap', facts)
    : t('replay-number', { ...facts, credit: creditName(remark.credit) });
}

/** What happened in a step, in one line. */
export function captionOf({ remarks, trying, changes }: ReplayStep, shape: Shape): string {
  const [first] = remarks;
  if (!first) return trying ? t('replay-trying') : changes.length > 0 ? t('replay-marks') : '';
  return remarks.length > 1 && remarks.every(({ type }) => type === 'number')
    ? t('replay-numbers', { count: remarks.length })
    : wordRemark(first, shape);
}
