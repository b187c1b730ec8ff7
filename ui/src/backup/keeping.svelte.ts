import { device } from '../app/device.svelte';
import { unlessBlocked } from '../app/web-storage';
import type { StorageRisk } from '../platform/platform';

const [BACKED_UP, PUT_OFF] = ['suguru-backed-up', 'suguru-put-off'];
const RESPITE_MS = 30 * 24 * 60 * 60 * 1000;

const moment = (key: string) => Number(unlessBlocked(() => localStorage.getItem(key))) || null;

function noteNow(key: string): number {
  const now = Date.now();
  unlessBlocked(() => localStorage.setItem(key, String(now)));
  return now;
}

/** How safe the saves are. These are facts about this device, so no backup holds them. */
class Keeping {
  /** Null where the saves stay until the player removes them, and undefined until that is known. */
  risk = $state<StorageRisk | null>();
  backedUpAt = $state(moment(BACKED_UP));
  #putOffAt = $state(moment(PUT_OFF));

  /** Whether Home should speak of the risk. */
  get isDue(): boolean {
    const last = Math.max(this.backedUpAt ?? 0, this.#putOffAt ?? 0);
    return Boolean(this.risk) && Date.now() - last > RESPITE_MS;
  }

  /** A browser may grant lasting storage at any time. */
  async look(): Promise<void> {
    this.risk = (await device.platform.storageRisk?.()) ?? null;
  }

  noteBackup(): void {
    this.backedUpAt = noteNow(BACKED_UP);
  }

  putOff(): void {
    this.#putOffAt = noteNow(PUT_OFF);
  }
}

export const keeping = new Keeping();
