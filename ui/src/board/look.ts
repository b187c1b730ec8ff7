import { cellName, range, type Shape } from './geometry';
import { SELECTION_TINTS, type Mark, type Marks, type Tint } from './marks';
import type { NoteLayout } from './note-layout';

/** All that one cell shows and says. It is flat, so that two compare cheaply. */
export interface Look {
  cell: number;
  name: string;
  region: number;
  regionSize: number;
  clue: boolean;
  readonly: boolean;
  number: number;
  /** The number drawn, which a hint may put in place of the cell's own. */
  shown: number;
  notes: number;
  layout: NoteLayout;
  crossed: number;
  stressed: number;
  tint: Tint | undefined;
  trial: Mark['trial'];
  mistake: boolean;
  colour: number;
  selected: boolean;
  tabbable: boolean;
}

export interface BoardState {
  puzzle: Shape & { givens: readonly number[] };
  sizes: readonly number[];
  layout: NoteLayout;
  numbers: readonly number[];
  notes: readonly number[];
  marks: Marks;
  colours: readonly number[];
  /** The cells that show as selected. */
  selection: readonly number[];
  /** The cell that Tab reaches. */
  cursor: number;
  /** Whether a clue can be changed, as in the editor. */
  editable: boolean;
}

export function lookOf(board: BoardState, cell: number): Look {
  const mark = board.marks[cell] ?? {};
  const clue = Boolean(board.puzzle.givens[cell]);
  const number = board.numbers[cell] ?? 0;
  const shown = mark.ghost ?? number;
  return {
    cell,
    name: cellName(board.puzzle, cell),
    region: board.puzzle.regions[cell] ?? 0,
    regionSize: board.sizes[cell] ?? 0,
    clue,
    readonly: clue && !board.editable,
    number,
    shown,
    notes: shown > 0 ? 0 : (mark.notes ?? board.notes[cell] ?? 0),
    layout: board.layout,
    crossed: mark.crossed ?? 0,
    stressed: mark.stressed ?? 0,
    tint: mark.tint && SELECTION_TINTS.includes(mark.tint) ? undefined : mark.tint,
    trial: mark.trial,
    mistake: mark.mistake ?? false,
    colour: board.colours[cell] ?? 0,
    selected: board.selection.includes(cell),
    tabbable: cell === board.cursor,
  };
}

/** The cells that may look different in `now`. Finding them costs far less than a look at each. */
export function touchedCells(old: BoardState, now: BoardState): number[] {
  const cells = range(now.puzzle.regions.length);
  if (old.puzzle !== now.puzzle || old.editable !== now.editable) return cells;
  const chosen = new Set([...old.selection, ...now.selection, old.cursor, now.cursor]);
  return cells.filter(
    (cell) =>
      old.numbers[cell] !== now.numbers[cell] ||
      old.notes[cell] !== now.notes[cell] ||
      old.colours[cell] !== now.colours[cell] ||
      old.marks[cell] !== now.marks[cell] ||
      chosen.has(cell),
  );
}

export function sameLook(one: Look, other: Look): boolean {
  let key: keyof Look;
  for (key in one) if (one[key] !== other[key]) return false;
  return true;
}
