import { untrack } from 'svelte';
import { device } from '../app/device.svelte';
import { session } from '../app/session.svelte';
import type { Overview } from '../generated/api';

function msUntilMidnight(): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** The session's overview, asked for again when the app returns and at midnight. */
export class LiveOverview {
  current = $state.raw<Overview | null>(null);

  constructor() {
    $effect(() => {
      if (device.visible) untrack(() => void this.refresh());
    });
    $effect(() => {
      if (!this.current || !device.visible) return;
      const timer = setTimeout(() => void this.refresh(), msUntilMidnight());
      return () => clearTimeout(timer);
    });
  }

  async refresh(): Promise<void> {
    this.current = (await session.ask({ type: 'overview' })).overview;
  }
}
