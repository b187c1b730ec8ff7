import { device } from '../../app/device.svelte';

/** These run by themselves. */
export const MEASURES = ['storage', 'puzzle', 'scan'] as const;
/** These need the owner's hand or eye. The last ones lead out of the game. */
export const ERRANDS = [
  'tap',
  'haptics',
  'insets',
  'clipboard',
  'share',
  'file',
  'camera',
  'text',
  'link',
  'reminder',
] as const;

export type Measure = (typeof MEASURES)[number];
export type Errand = (typeof ERRANDS)[number];
export type Check = Measure | Errand;

export const CHECKS: readonly Check[] = [...MEASURES, ...ERRANDS];

export interface Finding {
  verdict: 'passed' | 'failed' | 'lacking' | 'untried';
  /** What was measured, or what the system said. It needs no translation. */
  detail?: string;
  /** The id of a message that explains the finding. */
  note?: string;
}

export const passed = (detail?: string): Finding => ({ verdict: 'passed', detail });
export const failed = (note: string, detail?: string): Finding => ({
  verdict: 'failed',
  note,
  detail,
});

/** A path can name its owner, so the system's words end where one begins. */
export const failure = (error: unknown): Finding => ({
  verdict: 'failed',
  detail: String(error).replace(/\S*[/\\].*/s, '…'),
});

export function isLacking(check: Check): boolean {
  const { vibrate, shareText, reminders } = device.platform;
  // Only phones and tablets open a camera for a file input.
  const camera = matchMedia('(pointer: coarse)').matches;
  const needs: Partial<Record<Check, unknown>> = {
    haptics: vibrate,
    share: shareText,
    reminder: reminders,
    camera,
  };
  return check in needs && !needs[check];
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export const inMs = (ms: number): string => `${Math.round(ms)} ms`;
