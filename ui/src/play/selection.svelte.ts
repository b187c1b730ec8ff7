/** The selected cells. The last one has the keyboard's focus. */
export class Selection {
  cells = $state.raw<readonly number[]>([]);
  several = $derived(this.cells.length > 1);
  /** The selected cell, if there is just one. */
  only = $derived(this.several ? null : (this.cells[0] ?? null));
  /** The player has asked for the colours, until the selection changes. */
  colouring = $state(false);

  /** The cell that was just tapped and not yet used, which a second tap lets go of. */
  #idle: number | null = null;

  set(cells: readonly number[]): void {
    if (this.cells.length > 0) this.colouring = false;
    this.cells = cells;
    this.#idle = null;
  }

  /** After a move, a tap on the same cell means to change it. */
  markUsed(): void {
    this.#idle = null;
  }

  add(cell: number): void {
    this.set([...this.#without(cell), cell]);
  }

  tap(cell: number, adding: boolean): void {
    if (adding && !this.cells.includes(cell)) this.add(cell);
    else if (adding || cell === this.#idle) this.set(this.#without(cell));
    else {
      this.set([cell]);
      this.#idle = cell;
    }
  }

  #without(cell: number): number[] {
    return this.cells.filter((other) => other !== cell);
  }
}
