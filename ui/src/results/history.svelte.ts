import { session } from '../app/session.svelte';
import type { HistoryEntry } from '../generated/api';

/** The solves that are loaded so far. */
export class History {
  entries = $state.raw<HistoryEntry[]>([]);
  total = $state<number | null>(null);
  /** Whether the player has asked for more than the latest few. */
  unfolded = $state(false);

  /** Starts over if a solve was added since the last time. */
  async refresh(): Promise<void> {
    const { entries, total } = await session.ask({ type: 'history', skip: 0 });
    if (total !== this.total) [this.entries, this.total] = [entries, total];
  }

  async showMore(): Promise<void> {
    if (!this.unfolded) return void (this.unfolded = true);
    const before = this.entries;
    const { entries, total } = await session.ask({ type: 'history', skip: before.length });
    if (total === this.total) this.entries = [...before, ...entries];
    else await this.refresh();
  }
}
