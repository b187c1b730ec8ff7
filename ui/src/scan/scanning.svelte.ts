import { device } from '../app/device.svelte';
import { playBrought, playCopied } from '../app/games';
import { isAbort, jobs } from '../app/jobs';
import { messages } from '../app/messages.svelte';
import { navigation } from '../app/navigation.svelte';
import { session } from '../app/session.svelte';
import { enterEditor } from '../editor/entering';
import { Examining } from '../editor/examining.svelte';
import { trace } from '../editor/tracing';
import { MAX_SIDE, type EditorView, type Proper, type ScannedPuzzle } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { DownloadError } from '../platform/engine';
import { arrival } from '../play/arrival.svelte';
import { openPhoto, type Photo, type Spot } from './photo';
import { reopen, type Progress } from './resuming';
import { straightened } from './straighten';

/** Clockwise from the top left. */
export type Corners = [Spot, Spot, Spot, Spot];

/** What the Scan screen does. It shows the first of `work`, `corners`, `chosen`, `puzzles`. */
export class Scanning {
  photo = $state.raw<Photo | null>(null);
  work = $state.raw<AbortController | null>(null);
  corners = $state.raw<Corners | null>(null);
  chosen = $state.raw<ScannedPuzzle | null>(null);
  puzzles = $state.raw<ScannedPuzzle[]>([]);
  problem = $state.raw<{ text: string } | null>(null);

  /** What the player has said of the chosen puzzle's unclear cells, in their order. */
  answers = $state.raw<number[]>([]);

  /** The reading that became the editor's draft. From then on, the draft is what counts. */
  #traced = $state.raw<ScannedPuzzle | null>(null);
  #edited = $state.raw<{ chosen: ScannedPuzzle; view: EditorView } | null>(null);
  /** The position that has gone into play. */
  #copied = $state('');
  #examining = new Examining();

  /** The chosen puzzle's part of the photo, unless only its QR code was seen. */
  crop = $derived(
    this.photo && this.chosen?.crossings.length ? straightened(this.photo, this.chosen) : null,
  );

  get progress(): Progress | null {
    const { chosen: found, crop, answers } = this;
    if (!found || !crop) return null;
    return { found, crop, answers, copied: this.#copied, isTraced: found === this.#traced };
  }

  /** The chosen puzzle as the player has left it in the editor, if they have been there. */
  get draft(): EditorView | null {
    return this.#edited?.chosen === this.chosen ? this.#edited.view : null;
  }

  /** The unclear cell to ask about next. */
  get question(): number | undefined {
    const { chosen } = this;
    return chosen && !chosen.concern ? chosen.unclear[this.answers.length] : undefined;
  }

  /** The player's own numbers: as read, answered or edited. */
  get entries(): number[] {
    const { draft, chosen, answers } = this;
    if (draft) return draft.numbers.map((number, cell) => (draft.puzzle.givens[cell] ? 0 : number));
    return chosen?.entries.map((read, cell) => answers[chosen.unclear.indexOf(cell)] ?? read) ?? [];
  }

  /** The chosen puzzle, if it can be played. */
  get ready(): Proper | null {
    const { draft } = this;
    const read = this.chosen?.ready ?? null;
    const isAsRead = !draft || JSON.stringify(draft.puzzle) === JSON.stringify(read?.puzzle);
    return isAsRead ? read : this.#examining.proper;
  }

  /** Reads a single pixel, so that the reader downloads while the player aims the camera. */
  async warmUp(): Promise<void> {
    const job = { type: 'read', width: 1, height: 1, corners: null } as const;
    // A failure is told when there is a picture to read.
    await jobs.run('scan', job, undefined, new Uint8Array(1)).catch(() => {});
  }

  async load(file: Blob): Promise<void> {
    this.startOver();
    await this.#busy(async (signal) => {
      const photo = await openPhoto(file, signal);
      if (typeof photo === 'string') this.problem = { text: photo };
      else await this.#read((this.photo = photo), signal);
    });
  }

  async resume(progress: Progress): Promise<void> {
    await this.#busy(async (signal) => {
      const [photo, found] = await reopen(progress);
      signal.throwIfAborted();
      [this.photo, this.puzzles, this.chosen] = [photo, [found], found];
      [this.answers, this.#copied] = [progress.answers, progress.copied];
      if (progress.isTraced) this.#traced = found;
    });
  }

  async paste(): Promise<void> {
    const picture = await device.platform.pastePicture?.().catch(() => undefined);
    if (picture) await this.load(picture);
    else this.problem = { text: t(picture === null ? 'scan-no-paste' : 'scan-paste-refused') };
  }

  /** Lets the player drag four corners, from where the grid was thought to be. */
  markCorners(): void {
    if (!this.photo) return;
    const { width, height } = this.photo;
    const inside = ([x, y]: Spot): Spot => [within(x, width), within(y, height)];
    const [left, top, right, bottom] = [0.2 * width, 0.2 * height, 0.8 * width, 0.8 * height];
    this.corners = (this.chosen && (cornersOf(this.chosen)?.map(inside) as Corners)) ?? [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
  }

  moveCorner(which: number, [x, y]: Spot): void {
    if (!this.photo || !this.corners) return;
    const spot: Spot = [within(x, this.photo.width), within(y, this.photo.height)];
    this.corners = this.corners.map((old, at) => (at === which ? spot : old)) as Corners;
  }

  async readBetweenCorners(): Promise<void> {
    const { photo } = this;
    if (photo) await this.#busy((signal) => this.#read(photo, signal));
  }

  async choose(found: ScannedPuzzle): Promise<void> {
    this.chosen = found;
    if (found === this.#traced) return;
    this.#edited = null;
    this.answers = [];
    if (found.ready && (found.crossings.length === 0 || found.code)) await this.play();
  }

  /** With 0, the cell holds no number. */
  answer(number: number): void {
    this.answers = [...this.answers, number];
  }

  /** Takes in what the player has done to the chosen puzzle in the editor. */
  async catchUp(): Promise<void> {
    const { chosen } = this;
    if (!chosen || chosen !== this.#traced) return;
    const { editor: view } = await session.ask({ type: 'edit', edit: null });
    this.#edited = { chosen, view };
    await this.#examining.follow(view);
  }

  async play(): Promise<void> {
    const { ready, chosen } = this;
    if (ready && chosen) await playBrought(ready, ready === chosen.ready ? chosen.code : null);
  }

  /** Also if the puzzle is in progress here, as it is after a screenshot of this game. */
  async playAfresh(): Promise<void> {
    this.#copied = '';
    await this.play();
    if (navigation.screen.name === 'play' && session.game?.canUndo) arrival.asks = 'restart';
  }

  /** Goes on from the player's own numbers, or with the game that those have already become. */
  async goOn(asks: 'hint' | 'check' | null): Promise<void> {
    const { ready, entries } = this;
    if (!ready) return;
    const position = { ...ready.puzzle, entries };
    if (JSON.stringify(position) === this.#copied) {
      await playBrought(ready, null);
      if (navigation.screen.name === 'play') arrival.asks = asks;
    } else await playCopied(ready, position, asks);
    this.#copied = JSON.stringify(position);
  }

  async compare(): Promise<void> {
    const { crop, chosen } = this;
    if (!chosen) return;
    const { puzzle, doubtfulCells: cells, doubtfulWalls: walls } = chosen;
    const [goesOn, isReady] = [chosen === this.#traced, this.ready !== null];
    this.#traced = chosen;
    if (!crop) return enterEditor(goesOn ? null : { type: 'load', puzzle });
    const tracing = { draft: puzzle, isReady, photo: crop, cells, walls };
    await trace(tracing, goesOn ? null : this.entries);
    if (!goesOn && cells.length + walls.length > 0) messages.add(t('scan-marks'));
  }

  /** Whether Back leads to an earlier view of this photo, and not off the screen. */
  get canStepBack(): boolean {
    const isAmongOthers = this.chosen !== null && this.puzzles.length > 1;
    return (
      !this.work && (this.corners ? this.puzzles.length > 0 : isAmongOthers || this.#canAskAgain)
    );
  }

  stepBack(): void {
    if (this.corners) this.corners = this.problem = null;
    else if (this.#canAskAgain) this.answers = this.answers.slice(0, -1);
    else this.chosen = null;
  }

  get #canAskAgain(): boolean {
    return this.question !== undefined && this.answers.length > 0;
  }

  /** Stops reading. Marked corners stay, to be tried again. */
  cancel(): void {
    this.work?.abort();
    this.work = null;
    if (!this.corners && this.puzzles.length === 0) this.startOver();
  }

  startOver(): void {
    this.work?.abort();
    this.work = this.photo = this.corners = this.chosen = this.problem = null;
    this.puzzles = [];
    this.#copied = '';
  }

  async #read({ width, height, pixels }: Photo, signal: AbortSignal): Promise<void> {
    const { corners } = this;
    const job = { type: 'read', width, height, corners } as const;
    const { result } = await jobs.run('scan', job, signal, pixels);
    if (result.type === 'grid_too_large') {
      this.startOver();
      this.problem = { text: t('scan-grid-too-large', { limit: MAX_SIDE }) };
      return;
    }
    if (result.type !== 'found') {
      if (corners) this.problem = { text: t('scan-bad-corners') };
      else this.markCorners();
      return;
    }
    this.corners = this.chosen = null;
    this.puzzles = result.puzzles;
    const [only, second] = result.puzzles;
    if (only && !second) await this.choose(only);
  }

  async #busy(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.problem = null;
    const { signal } = (this.work = new AbortController());
    try {
      await task(signal);
    } catch (error) {
      if (isAbort(error)) return;
      this.cancel();
      this.problem = { text: t(error instanceof DownloadError ? 'scan-no-reader' : 'scan-failed') };
    } finally {
      if (!signal.aborted) this.work = null;
    }
  }
}

const within = (value: number, limit: number): number => Math.min(Math.max(value, 0), limit);

function cornersOf({ puzzle: { width }, crossings }: ScannedPuzzle): Corners | undefined {
  const corners = [0, width, -1, -1 - width].map((at) => crossings.at(at));
  return crossings.length > 0 ? (corners as Corners) : undefined;
}
