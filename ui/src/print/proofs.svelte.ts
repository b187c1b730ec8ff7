import type { Order } from './order';
import { Task, type Work } from './task.svelte';
import { Unprintable } from './unprintable';

/** Long enough that typing a title or dragging the slider lays out the pages only once. */
const SETTLE_MS = 200;

/** What the latest order really looks like. */
export class Proofs<T> {
  /** It stays while that of a new order is drawn. */
  drawn = $state.raw<T | null>(null);
  /** Null from a new order until it is drawn or refused. */
  outcome = $state.raw<'drawn' | Unprintable | null>(null);
  task = $state.raw<Task | null>(null);

  /** Returns the way to stop. */
  draw(order: Order, work: Work<T>): () => void {
    const task = new Task();
    const start = async () => {
      const drawn = await task.run(order, work);
      if (this.task !== task || drawn === null) return;
      if (!(drawn instanceof Unprintable)) this.drawn = drawn;
      this.outcome = drawn instanceof Unprintable ? drawn : 'drawn';
    };
    const timer = setTimeout(() => void start(), SETTLE_MS);
    this.task = task;
    this.outcome = null;
    return () => {
      clearTimeout(timer);
      task.cancel();
    };
  }
}
