/** A cell's background. `cause`, `target` and `dead` also have a frame or hatching of their own. */
export type Tint = 'near' | 'region' | 'same' | 'cause' | 'target' | 'dead';

/** How one cell is drawn, beyond its number and notes. */
export interface Mark {
  tint?: Tint;
  /** A number that is only tried: the supposition, or one that follows from it. */
  trial?: 'supposed' | 'follows';
  mistake?: boolean;
  /** A number to draw in place of the cell's own, or 0 for none. */
  ghost?: number;
  /** Notes to draw in place of the cell's own, and those among them to cross out or to stress. */
  notes?: number;
  crossed?: number;
  stressed?: number;
}

/** Marks by cell. */
export type Marks = Record<number, Mark | undefined>;

/** Adds `mark` to each of `cells`, on top of what they have. */
export function addMark(marks: Marks, cells: readonly number[], mark: Mark): Marks {
  for (const cell of cells) marks[cell] = { ...marks[cell], ...mark };
  return marks;
}
