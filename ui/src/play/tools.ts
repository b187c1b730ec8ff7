import Check from '@lucide/svelte/icons/check';
import Ellipsis from '@lucide/svelte/icons/ellipsis';
import Eraser from '@lucide/svelte/icons/eraser';
import GitBranch from '@lucide/svelte/icons/git-branch';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import ListChecks from '@lucide/svelte/icons/list-checks';
import Maximize from '@lucide/svelte/icons/maximize';
import Minimize from '@lucide/svelte/icons/minimize';
import Palette from '@lucide/svelte/icons/palette';
import Pause from '@lucide/svelte/icons/pause';
import Pencil from '@lucide/svelte/icons/pencil';
import Redo2 from '@lucide/svelte/icons/redo-2';
import Undo2 from '@lucide/svelte/icons/undo-2';
import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import X from '@lucide/svelte/icons/x';
import ZoomIn from '@lucide/svelte/icons/zoom-in';
import ZoomOut from '@lucide/svelte/icons/zoom-out';
import type { Icon } from '../components/icon';
import type { GameView } from '../generated/api';
import type { Controls } from './controls.svelte';

export interface Tool {
  icon: Icon;
  run(controls: Controls): unknown;
  disabled?(game: GameView): boolean;
  pressed?(controls: Controls): boolean;
  /** It is never meant twice in a row. */
  once?: true;
}

const supposing = (game: GameView): boolean => game.whatIf !== null;

const tools = {
  undo: { icon: Undo2, run: (c) => c.move({ type: 'undo' }), disabled: (game) => !game.canUndo },
  redo: { icon: Redo2, run: (c) => c.move({ type: 'redo' }), disabled: (game) => !game.canRedo },
  erase: { icon: Eraser, run: (c) => c.erase() },
  notes: { icon: Pencil, run: (c) => c.toggleNotes(), pressed: (c) => c.notesMode },
  hint: { icon: Lightbulb, run: (c) => c.hint(), disabled: supposing, once: true },
  'auto-notes': { icon: WandSparkles, run: (c) => c.autoNotes() },
  check: { icon: ListChecks, run: (c) => c.move({ type: 'check' }), disabled: supposing },
  'what-if': { icon: GitBranch, run: (c) => c.move({ type: 'start_what_if' }) },
  keep: { icon: Check, run: (c) => c.move({ type: 'keep' }) },
  discard: { icon: X, run: (c) => c.move({ type: 'discard' }) },
  colours: { icon: Palette, run: (c) => (c.selection.colouring = true) },
  zoom: { icon: ZoomIn, run: (c) => (c.camera.slider = !c.camera.slider) },
  'zoom-fit': { icon: ZoomOut, run: (c) => c.camera.fit() },
  focus: { icon: Maximize, run: (c) => c.camera.enterFocus() },
  'focus-leave': { icon: Minimize, run: (c) => c.camera.leaveFocus() },
  pause: { icon: Pause, run: (c) => c.togglePause() },
  more: { icon: Ellipsis, run: (c) => (c.sheet = 'menu'), once: true },
} satisfies Record<string, Tool>;

/** A tool is named after its message. */
export type ToolName = keyof typeof tools;

export const TOOLS: Record<ToolName, Tool> = tools;
