// A browser drops the unfinished transactions of a page that goes. So the page leaves its last
// writes in localStorage, which takes them at once, for the next one to store.

import { unlessBlocked } from '../../app/web-storage';
import type { StoredRecord, Write } from '../../generated/api';

const PREFIX = 'suguru-parting-';

export function leaveWrites(lease: number, writes: Write[]): void {
  unlessBlocked(() => localStorage.setItem(PREFIX + lease, JSON.stringify(writes)));
}

export function writesLeftBy(lease: number): Write[] {
  return unlessBlocked(() => JSON.parse(localStorage.getItem(PREFIX + lease) ?? '[]')) ?? [];
}

/** Once there is a new lease, the writes of all earlier ones are stored or out of date. */
export function forgetLeftWrites(): void {
  unlessBlocked(() => {
    const left = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    left.forEach((key) => localStorage.removeItem(key));
  });
}

export function recordOf({ key, text }: Extract<Write, { type: 'put' }>): StoredRecord {
  return { key, main: text, spare: text };
}

/** The records as they will be once `writes` are stored. */
export function recordsAfter(records: StoredRecord[], writes: Write[]): StoredRecord[] {
  const byKey = new Map(records.map((record) => [record.key, record]));
  for (const write of writes) {
    if (write.type === 'put') byKey.set(write.key, recordOf(write));
    else if (write.type === 'remove') byKey.delete(write.key);
  }
  return [...byKey.values()];
}
