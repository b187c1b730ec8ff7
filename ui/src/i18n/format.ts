import { HOLE } from '../board/geometry';
import { kindOf } from '../daily/kinds';
import type { Level, BoardShape } from '../generated/api';
import { locale, t } from './i18n.svelte';

/** Kept by language: a move words many cells, and making a formatter is the slow part. */
const listFormats: Record<string, Intl.ListFormat | undefined> = {};

/** "A1, B1 and C2". */
export function allOf(items: readonly (string | number)[]): string {
  return (listFormats[locale()] ??= new Intl.ListFormat(locale())).format(items.map(String));
}

/** "1, 2 or 4". */
export function anyOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(locale(), { type: 'disjunction' }).format(items.map(String));
}

/** "4:07", or "1:04:07" from an hour. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** Words a date such as "2026-12-25", which belongs to no time zone. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });
}

/** The date of a moment, on the player's own clock. */
export function formatDay(epochMs: number): string {
  return new Date(epochMs).toLocaleDateString(locale(), { dateStyle: 'long' });
}

/** "Daily of 25 December", with the year unless it is this one. */
export function nameDaily(date: string, size: { width: number }): string {
  const year = date.startsWith(String(new Date().getFullYear())) ? undefined : 'numeric';
  return t('daily-of', {
    kind: kindOf(size),
    date: formatDate(date, { day: 'numeric', month: 'long', year }),
  });
}

export function formatSize({ width, height }: { width: number; height: number }): string {
  return `${width}×${height}`;
}

export function levelName(level: Level): string {
  return t(`level-${level}`);
}

/** A board's outline is told by its `shape` in the gallery, its `regions`, or how many `holes` it has. */
interface Described {
  width: number;
  height: number;
  shape?: BoardShape | null;
  regions?: readonly number[];
  holes?: number;
}

/** "8×8", "Heart 9×9" or "9×9 (56 cells)". */
function describeBoard(board: Described): string {
  const size = formatSize(board);
  if (board.shape) return `${t(`shape-${board.shape}`)} ${size}`;
  const holes = board.holes ?? board.regions?.filter((region) => region === HOLE).length;
  return holes ? t('size-shaped', { size, count: board.width * board.height - holes }) : size;
}

/** "8×8 · Hard · Bigger regions". */
export function describeKind(kind: Described & { level: Level; bigger?: boolean }): string {
  const parts = [describeBoard(kind), levelName(kind.level)];
  return (kind.bigger ? [...parts, t('bigger-regions')] : parts).join(' · ');
}
