// Which tools a puzzle brings to the screen. The menu always has them all.

import { unlessBlocked } from '../app/web-storage';
import type { GameView } from '../generated/api';
import type { ToolName } from './tools';

export const BASICS: ToolName[] = ['undo', 'erase', 'notes', 'hint'];

/** They arrive together, so that none moves when the next comes. */
const AIDS: ToolName[] = ['redo', 'auto-notes', 'check'];

/** From this side on, a board needs zooming on a phone. */
const BIG = 10;

const KEY = 'suguru-uses-aids';

let usesAids = $state(Boolean(unlessBlocked(() => localStorage.getItem(KEY))));

export function noteUse(tool: ToolName): void {
  if (usesAids || !AIDS.includes(tool)) return;
  usesAids = true;
  unlessBlocked(() => localStorage.setItem(KEY, 'true'));
}

/** The tools beyond the basics. */
export function extrasFor(level: GameView['level']): ToolName[] {
  if (level === 'easy' && !usesAids) return [];
  return level === 'expert' || level === 'beyond' ? [...AIDS, 'what-if'] : AIDS;
}

/** During a what-if, its two ways out take the last two places. */
export function withWaysOut(tools: ToolName[], supposing: boolean): ToolName[] {
  return supposing ? [...tools.slice(0, -2), 'keep', 'discard'] : tools;
}

export function isBig({ width, height }: GameView['puzzle']): boolean {
  return Math.max(width, height) >= BIG;
}
