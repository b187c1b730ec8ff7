import { isAbort } from '../app/jobs';
import type { Puzzle } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import type { Order } from './order';
import { failure, type Unprintable } from './unprintable';

export interface Progress {
  text: string;
  /** From 0 to 1. */
  part: number;
}

export type Work<T> = (puzzles: Puzzle[], signal: AbortSignal) => Promise<T>;

/** Slow work on the puzzles of an order, which can be watched and cancelled. */
export class Task {
  progress = $state.raw<Progress | null>(null);

  #stop = new AbortController();

  /** Resolves to what `work` gives, to the reason why it failed, or to null once cancelled. */
  async run<T>({ puzzles, count }: Order, work: Work<T>): Promise<T | Unprintable | null> {
    const { signal } = this.#stop;
    const onMade = (made: number) => {
      const text = t('print-making', { position: made + 1, count });
      this.progress = { text, part: made / (count + 1) };
    };
    this.progress = { text: t('print-laying-out'), part: 0 };
    try {
      const made = await puzzles(signal, onMade);
      this.progress = { text: t('print-laying-out'), part: count / (count + 1) };
      return await work(made, signal);
    } catch (error) {
      return isAbort(error) ? null : failure(error);
    } finally {
      this.progress = null;
    }
  }

  cancel(): void {
    this.#stop.abort();
  }
}
