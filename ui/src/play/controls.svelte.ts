import { prefersReducedMotion } from 'svelte/motion';
import { device } from '../app/device.svelte';
import { feel } from '../app/haptics';
import { messages } from '../app/messages.svelte';
import { session } from '../app/session.svelte';
import type { Selector } from '../board/Board.svelte';
import { regionLabel } from '../board/cell-label';
import { cellName, regionAround } from '../board/geometry';
import type { Stroke } from '../board/strokes';
import type { Action, Feedback, GameView } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { Camera } from './camera.svelte';
import { Hinting } from './hinting.svelte';
import { noteUse } from './kit.svelte';
import { Selection } from './selection.svelte';
import { TOOLS, type ToolName } from './tools';

/** How long Finish takes at most, and for one number. */
const [CASCADE_MS, STEP_MS] = [800, 60];

/** What the player has just asked for. What the status line says of the board comes from its view. */
export type Status =
  { type: 'copied' | 'auto_noted' | 'restarted' } | { type: 'unfit'; digit: number; size: number };

export interface Shared {
  code: string;
  text: string;
}

/** The play screen's own state, and what each control does. */
export class Controls implements Selector {
  selection = new Selection();
  camera: Camera;
  hinting = new Hinting((cell) => {
    this.picked = null;
    this.selection.set(cell === null ? [] : [cell]);
  });
  /** In number-first play, the number that a tap on a cell writes. */
  picked = $state.raw<{ digit: number; asNote: boolean } | null>(null);
  notesMode = $state(false);
  status = $state.raw<Status | null>(null);
  shared = $state.raw<Shared | null>(null);
  sheet = $state<
    'menu' | 'lines' | 'new' | 'rules' | 'keys' | 'share' | 'continue' | 'ask' | 'shelve' | null
  >(null);

  /** Finish is writing the last numbers. */
  finishing = $state(false);
  /** The cell that the last tap filled. A key that follows out of habit means a number for it. */
  #filled: number | null = null;

  /** Whether a key gives a note. Several cells never get a number. */
  asNotes = $derived(this.selection.several || (this.picked?.asNote ?? this.notesMode));

  constructor(gameId: string) {
    this.camera = new Camera(gameId);
  }

  get cells(): readonly number[] {
    return this.selection.cells;
  }

  use(tool: ToolName): void {
    if (this.sheet === 'menu') this.sheet = null;
    noteUse(tool);
    TOOLS[tool].run(this);
  }

  /** Sends an action that may change the board, and so outdates the hint and the status. */
  async move(action: Action): Promise<Feedback> {
    if (this.hinting.open || this.hinting.busy) this.hinting.close();
    this.status = this.#filled = null;
    this.selection.markUsed();
    const before = session.game;
    const feedback = await session.act(action);
    if (feedback.type !== 'refused' && before && session.game) react(action, before, session.game);
    return feedback;
  }

  tap(cell: number | null, adding: boolean): void {
    if (session.game?.finish) return;
    if (this.status?.type === 'unfit') this.status = null;
    if (cell === null) return this.selection.set([]);
    if (adding) this.picked = null;
    const quick = adding ? undefined : session.game?.quick.find((number) => number.cell === cell);
    if (!this.picked && !quick) return this.selection.tap(cell, adding);
    this.selection.set([cell]);
    if (this.picked) this.#enter(this.asNotes ? 'note' : 'toggle', cell, this.picked.digit);
    else if (quick) {
      this.#enter('place', cell, quick.digit);
      this.#filled = cell;
    }
  }

  /** Writes the quick fills that are left, one after the other. */
  async finish(): Promise<void> {
    const { id, numbers = [] } = session.game ?? {};
    const pauseMs = Math.min(CASCADE_MS / numbers.filter((number) => !number).length, STEP_MS);
    this.finishing = true;
    this.picked = null;
    this.selection.set([]);
    for (let game = session.game; game && game.id === id && game.canFinish; game = session.game) {
      const [next] = game.quick;
      if (!next || (await session.act({ type: 'place', ...next })).type === 'refused') break;
      if (!prefersReducedMotion.current) await new Promise((done) => setTimeout(done, pauseMs));
    }
    this.finishing = false;
  }

  reach(cell: number, adding: boolean): void {
    if (adding) this.selection.add(cell);
    else this.selection.set([cell]);
  }

  /** Selects the cells under a drag. Holding one cell brings out the colours. */
  sweep(adding: boolean, held: boolean): Stroke {
    const { selection } = this;
    const before = selection.cells;
    if (!adding) selection.set([]);
    return {
      enter: (cell) => {
        selection.add(cell);
        if (selection.several) this.picked = null;
        selection.colouring = held && !this.picked;
      },
      // A finger that slid or lingered within one cell meant to tap it.
      end: (strayed) => {
        if (strayed || adding || selection.several || selection.colouring) return;
        this.tap(selection.only, false);
      },
      cancel: () => selection.set(before),
    };
  }

  /** A key of the pad. `otherKind` is a long press: a note for a number, or the reverse. */
  pressDigit(digit: number, otherKind: boolean): void {
    const asNote = this.notesMode !== otherKind;
    const picks = session.settings.numberFirst || this.cells.length === 0 || this.picked;
    if (picks && !this.selection.several) {
      const same = this.picked?.digit === digit && (!otherKind || this.picked.asNote === asNote);
      this.picked = same ? null : { digit, asNote };
      // A hint would cover the bar that announces a mode which the player did not choose.
      if (!session.settings.numberFirst) this.hinting.close();
      feel('tap');
    } else this.write(digit, asNote);
  }

  write(digit: number, asNote: boolean): void {
    const { only: cell, several } = this.selection;
    if (several) void this.move({ type: 'note_all', cells: [...this.cells], digit });
    else if (cell !== null)
      this.#enter(asNote && cell !== this.#filled ? 'note' : 'place', cell, digit);
  }

  #enter(type: 'place' | 'toggle' | 'note', cell: number, digit: number): void {
    void this.move({ type, cell, digit }).then((feedback) => {
      if (feedback.type !== 'refused' || !session.game) return;
      const size = regionAround(session.game.puzzle, cell).length;
      if (digit <= size) return;
      this.status = { type: 'unfit', digit, size };
      feel('warning');
    });
  }

  erase(): void {
    if (this.cells.length > 0) void this.move({ type: 'erase', cells: [...this.cells] });
  }

  colour(colour: number): void {
    if (this.cells.length > 0) void this.move({ type: 'colour', cells: [...this.cells], colour });
  }

  toggleNotes(): void {
    this.notesMode = !this.notesMode;
    this.picked &&= { ...this.picked, asNote: this.notesMode };
    this.selection.markUsed();
  }

  async autoNotes(): Promise<void> {
    await this.move({ type: 'auto_notes' });
    this.status = { type: 'auto_noted' };
  }

  async restart(): Promise<void> {
    await this.move({ type: 'restart' });
    this.status = { type: 'restarted' };
  }

  hint(): void {
    this.status = null;
    this.selection.markUsed();
    this.hinting.advance();
  }

  /** Esc closes one thing at a time. */
  escape(): void {
    if (this.hinting.open) this.hinting.close();
    else if (this.picked) this.picked = null;
    else if (this.camera.slider) this.camera.slider = false;
    else if (this.camera.focus) this.camera.leaveFocus();
    else this.selection.set([]);
  }

  togglePause(): void {
    this.status = null;
    void session.act({ type: 'pause', paused: !session.game?.paused });
  }

  listRegion(): void {
    const { game } = session;
    if (game) messages.show(regionLabel(game.puzzle, game.numbers, this.cells.at(-1) ?? 0));
  }

  /** Copies a link, or a message with one. If the clipboard refuses, the link is shown instead. */
  async share(shared: Shared): Promise<void> {
    this.hinting.close();
    this.shared = shared;
    try {
      await device.platform.copyText(shared.text);
      this.status = { type: 'copied' };
    } catch {
      this.sheet = 'share';
    }
  }
}

/** Lets the hand and the ear know what a move did. The finish has its own flourish. */
function react(action: Action, before: GameView, after: GameView): void {
  if (after.finish) return;
  const placed = action.type === 'place' || action.type === 'toggle' ? action.cell : null;
  if (placed !== null && after.mistakes.includes(placed)) {
    const key = after.wrong.includes(placed) ? 'said-wrong' : 'said-clash';
    const number = after.numbers[placed] ?? 0;
    messages.announce(t(key, { cell: cellName(after.puzzle, placed), number }));
    feel('warning');
  } else feel(placed !== null && after.earned.length > before.earned.length ? 'region' : 'tap');
}
