import { device } from '../app/device.svelte';
import { playBrought, playCopied } from '../app/games';
import { feel } from '../app/haptics';
import { messages } from '../app/messages.svelte';
import { session } from '../app/session.svelte';
import type { Stroke } from '../board/Board.svelte';
import { regionLabel } from '../board/cell-label';
import { cellName, isHole, regionAround } from '../board/geometry';
import { MAX_REGION_SIZE } from '../generated/api';
import type { Edit, EditorView } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { Completing } from './completing.svelte';
import { Examining } from './examining.svelte';
import type { Finding } from './findings';
import { recall, type Tracing } from './tracing';

/** The editor's own state, and what each control does. The draft itself lives in the session. */
export class Drafting {
  view = $state.raw<EditorView | null>(null);
  selected = $state<number | null>(null);
  zoom = $state(1);
  sheet = $state<'size' | 'share' | 'shelve' | null>(null);
  /** The cells under the finger so far. */
  traced = $state.raw<readonly number[]>([]);
  /** Without a drag, the cells that have been tapped for a region. Null when taps select. */
  picked = $state.raw<readonly number[] | null>(null);
  /** Whether the pad writes the player's own numbers, and not clues. */
  writesOwn = $state(false);
  /** A number that was pressed before any cell. Each cell that is tapped then gets it. */
  held = $state<number | null>(null);
  /** Whether taps and drags cut cells out, or put them back. */
  isCutting = $state(false);
  showsPhoto = $state(true);
  examining = new Examining();
  completing = new Completing({
    own: () => this.view?.own,
    level: () => (this.view?.isCompleted ? this.examining.proper?.level : undefined),
    edit: (edit) => this.edit(edit),
  });
  finding = $derived.by((): Finding | null => this.completing.finding ?? this.examining.finding);

  constructor(tracing?: Tracing) {
    this.examining.tracing = tracing;
    this.writesOwn = tracing?.isReady ?? false;
  }

  /** With null, only fetches the draft. */
  async edit(edit: Edit | null): Promise<void> {
    if (edit) this.completing.stop();
    const { editor } = await session.ask({ type: 'edit', edit });
    const before = this.view;
    this.view = editor;
    const { width, height } = editor.puzzle;
    if (width !== before?.puzzle.width || height !== before.puzzle.height) {
      this.selected = this.picked = null;
    }
    if (!before) this.completing.isOpen = editor.isCompleted;
    else if (editor.code !== before.code) this.completing.stop();
    if (!before) this.examining.tracing ??= recall(editor.puzzle);
    // Own numbers come after the clues, so a draft that has some goes on with them.
    if (!before && hasOwnNumbers(editor) && this.examining.tracing?.isReady !== false)
      this.writesOwn = true;
    if (!edit && before && editor.code !== before.code) [this.writesOwn, this.held] = [false, null];
    if (editor.clashes.length > (before?.clashes.length ?? Infinity)) feel('warning');
    else if (edit) feel('tap');
    void this.examining.follow(editor);
  }

  /** A key of the pad. As in play, the number may come before the cell. */
  pressDigit(digit: number): void {
    if (session.settings.numberFirst || this.selected === null || this.held !== null) {
      this.held = this.held === digit ? null : digit;
      this.selected = null;
      feel('tap');
    } else this.write(digit);
  }

  /** Writes in the selected cell, or with null empties it. */
  write(digit: number | null): void {
    const cell = this.selected;
    if (this.picked || this.isCutting) return;
    if (cell !== null && this.view && isHole(this.view.puzzle, cell)) {
      return this.#sayHole(this.view, cell);
    }
    if (this.writesOwn && cell !== null && this.view?.puzzle.givens[cell]) {
      messages.show(t('editor-clue-gone', { cell: cellName(this.view.puzzle, cell) }));
    }
    if (cell === null) messages.show(t('editor-select-first'));
    else if (digit && this.writesOwn) void this.edit({ type: 'set_number', cell, digit });
    else void this.edit({ type: 'set_clue', cell, digit });
  }

  stroke(): Stroke {
    let cells: number[] = [];
    const lift = (): void => {
      if (this.traced === cells) this.traced = [];
    };
    return {
      enter: (cell) => {
        if (!this.isCutting && this.view && isHole(this.view.puzzle, cell)) return;
        if (!cells.includes(cell)) this.traced = cells = [...cells, cell];
      },
      end: async () => {
        const [first, second] = cells;
        // The trace stays until the region replaces it. Within one cell, it was a tap that rolled.
        if (this.isCutting) await this.#cut(cells);
        else if (second !== undefined) await this.#draw(cells);
        else if (first !== undefined) this.tap((this.selected = first));
        lift();
      },
      cancel: lift,
    };
  }

  tap(cell: number): void {
    const { picked, held, view } = this;
    if (this.isCutting) void this.#cut([cell]);
    else if (view && isHole(view.puzzle, cell)) this.#sayHole(view, cell);
    else if (this.completing.isOpen) this.completing.isOpen = false;
    else if (picked?.includes(cell)) this.picked = picked.filter((other) => other !== cell);
    else if (picked) {
      if (this.#fits(picked.length + 1)) this.picked = [...picked, cell];
    } else if (held !== null && view) {
      const isThere = view.numbers[cell] === held && !view.puzzle.givens[cell] === this.writesOwn;
      this.write(isThere ? null : held);
    }
  }

  /** Starts to pick the cells of a region, or draws those that are picked. */
  togglePicking(): void {
    const { picked } = this;
    if (picked?.length) return void this.#draw(picked);
    this.putToolsAway();
    if (!picked) this.picked = [];
  }

  toggleCutting(): void {
    const { isCutting } = this;
    this.putToolsAway();
    this.isCutting = !isCutting;
  }

  toggleCompleting(): void {
    const { isOpen } = this.completing;
    this.putToolsAway();
    this.completing.isOpen = !isOpen;
  }

  putToolsAway(): void {
    this.picked = this.held = null;
    this.isCutting = this.completing.isOpen = false;
    this.completing.stop();
  }

  listRegion(): void {
    const { view, selected } = this;
    if (!view || selected === null || view.undrawn.includes(selected)) return;
    messages.show(regionLabel(view.puzzle, view.numbers, selected));
  }

  async clear(): Promise<void> {
    this.writesOwn = false;
    await this.edit({ type: 'clear' });
    messages.show(t('editor-cleared'));
  }

  /** Plays the puzzle: from the player's own position and with its hint, if there is one. */
  async play(): Promise<void> {
    const { proper } = this.examining;
    if (!proper || !this.view) return;
    if (this.view.position) await playCopied(proper, this.view.position);
    else await playBrought(proper, null);
  }

  /** Copies the link at once, as in play, and shows the other ways to hand it over. */
  async share(code: string): Promise<void> {
    const { platform } = device;
    this.sheet = 'share';
    // If the clipboard refuses, the sheet still shows the link.
    await platform.copyText(platform.linkTo(code)).then(
      () => messages.show(t('link-copied')),
      () => undefined,
    );
  }

  #sayHole({ puzzle }: EditorView, cell: number): void {
    messages.show(t('editor-in-hole', { cell: cellName(puzzle, cell) }));
  }

  #fits(size: number): boolean {
    if (size > MAX_REGION_SIZE) messages.show(t('editor-too-large', { limit: MAX_REGION_SIZE }));
    return size <= MAX_REGION_SIZE;
  }

  /** The first cell decides: a drag from a hole puts cells back. */
  async #cut(cells: readonly number[]): Promise<void> {
    const [first] = cells;
    if (first === undefined || !this.view) return;
    await this.edit({ type: 'cut', cells: [...cells], out: !isHole(this.view.puzzle, first) });
  }

  async #draw(cells: readonly number[]): Promise<void> {
    if (!this.#fits(cells.length)) return;
    await this.edit({ type: 'draw_region', cells: [...cells] });
    const region = this.view ? regionAround(this.view.puzzle, cells[0] ?? 0) : [];
    const isDrawn = region.length === cells.length && cells.every((cell) => region.includes(cell));
    if (isDrawn) this.picked = null;
    else messages.show(t('editor-not-joined'));
  }
}

export function hasOwnNumbers({ numbers, puzzle }: EditorView): boolean {
  return numbers.some((number, cell) => number !== puzzle.givens[cell]);
}
