import type { Shape } from './geometry';
import type { Mark, Marks } from './marks';

export interface BoardPuzzle extends Shape {
  givens: readonly number[];
}

export function isSamePuzzle(one: BoardPuzzle, other: BoardPuzzle): boolean {
  return String([one.regions, one.givens]) === String([other.regions, other.givens]);
}

/** All that changes in one cell. A cell that has not changed keeps the very same object. */
export interface Look {
  clue: boolean;
  number: number;
  notes: number;
  colour: number;
  mark: Mark;
}

export interface Contents {
  puzzle: BoardPuzzle;
  numbers: readonly number[];
  notes: readonly number[];
  colours: readonly number[];
  marks: Marks;
}

const UNMARKED: Mark = {};

export function looksOf(contents: Contents, before: readonly Look[]): Look[] {
  const { puzzle, numbers, notes: allNotes, colours, marks } = contents;
  return puzzle.givens.map((given, cell) => {
    const mark = marks[cell] ?? UNMARKED;
    const number = numbers[cell] ?? 0;
    const notes = mark.notes ?? allNotes[cell] ?? 0;
    const colour = colours[cell] ?? 0;
    const old = before[cell];
    const isSame =
      old?.number === number && old.notes === notes && old.colour === colour && old.mark === mark;
    return isSame ? old : { clue: given > 0, number, notes, colour, mark };
  });
}

/** The number that is drawn, which a hint may put in place of the cell's own. */
export const shownNumber = ({ mark, number }: Look): number => mark.ghost ?? number;

/** Makes a function that passes on each look that differs from the one that it saw last. */
export function onChanged(show: (look: Look, cell: number) => void): (looks: Look[]) => void {
  let seen: Look[] = [];
  return (looks) => {
    looks.forEach((look, cell) => look !== seen[cell] && show(look, cell));
    seen = looks;
  };
}
