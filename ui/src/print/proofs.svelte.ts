import { jobs } from '../app/jobs';
import type { Puzzle } from '../generated/api';
import type { Order } from './order';
import { Unprintable, unprintable } from './unprintable';
import { Task } from './task.svelte';

/** Long enough that typing a title or dragging the slider lays out the pages only once. */
const SETTLE_MS = 200;

async function pagesOf({ designs }: Order, puzzles: Puzzle[], signal: AbortSignal) {
  const files: string[][] = [];
  for (const design of designs) {
    const job = { type: 'preview', puzzles, design } as const;
    const { result } = await jobs.run('print', job, signal);
    if (result.type === 'refused') throw unprintable(result.error);
    files.push(result.pages.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`));
  }
  return files;
}

/** The real pages of the latest order, as pictures. */
export class Proofs {
  /** For each file, the addresses of its pages. They stay while those of a new order are drawn. */
  files = $state.raw<string[][]>([]);
  /** Null from a new order until its pages are there or refused. */
  outcome = $state.raw<'drawn' | Unprintable | null>(null);
  task = $state.raw<Task | null>(null);

  /** Returns the way to stop. */
  draw(order: Order): () => void {
    const task = new Task();
    const start = async () => {
      const files = await task.run(order, (puzzles, signal) => pagesOf(order, puzzles, signal));
      if (this.task !== task || files === null) return;
      if (!(files instanceof Unprintable)) this.files = files;
      this.outcome = files instanceof Unprintable ? files : 'drawn';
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
