// Only the tab that read the records last may write them. Each reading takes the next lease, a
// number that stays in `meta`. A write first adds the number after its own, and IndexedDB refuses
// the whole transaction if another tab has it. So a write needs no answer before it can be sent,
// which a page that is closing would never get.

import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { StoredRecord, Write } from '../../generated/api';
import { forgetLeftWrites, leaveWrites, recordOf, recordsAfter, writesLeftBy } from './parting';

interface Schema extends DBSchema {
  records: { key: string; value: StoredRecord };
  'set-aside': { key: number; value: { key: string; text: string } };
  meta: { key: number | 'revision'; value: true };
}

const STORES = ['records', 'set-aside', 'meta'] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let connection: IDBPDatabase<Schema> | null = null;
let lease: number | null = null;

/** Reads all records and stores what `catchUp` makes of them, with no other tab in between. */
export async function takeOver(catchUp: (records: StoredRecord[]) => Write[]): Promise<void> {
  lease = null;
  connection ??= await connect();
  const transaction = begin(connection);
  const meta = transaction.objectStore('meta');
  const reading = Promise.all([
    transaction.objectStore('records').getAll(),
    meta.openKeyCursor(IDBKeyRange.upperBound(Infinity), 'prev'),
  ]);
  const taking = reading.then(async ([records, latest]) => {
    const last = Number(latest?.key ?? 0);
    const left = writesLeftBy(last);
    const writes = [...left, ...catchUp(recordsAfter(records, left))];
    await send(transaction, [() => meta.add(true, last + 1)], writes);
    return last + 1;
  });
  [lease] = await Promise.all([taking, transaction.done]);
  forgetLeftWrites();
}

/** Leaves `writes` to whichever page takes over next. This page must never run again. */
export function handOver(writes: Write[]): void {
  if (lease !== null && writes.length > 0) leaveWrites(lease, writes);
}

/** Stores all of `writes` or none. Gives false if this tab has to take over first. */
export async function write(writes: Write[], { closing }: { closing: boolean }): Promise<boolean> {
  if (!connection || lease === null) return false;
  const next = lease + 1;
  try {
    if (writes.length === 0) return (await connection.count('meta', next)) === 0;
    const transaction = begin(connection);
    const meta = transaction.objectStore('meta');
    await send(transaction, [() => meta.add(true, next), () => meta.delete(next)], writes, closing);
    return true;
  } catch (error) {
    if (connection && (error as Error | null)?.name !== 'ConstraintError') throw error;
    return false;
  }
}

async function send(
  transaction: Transaction,
  leasing: (() => Promise<unknown>)[],
  writes: Write[],
  commitAtOnce = false,
): Promise<void> {
  const sent: Promise<unknown>[] = [];
  try {
    for (const request of leasing) sent.push(request());
    for (const write of writes) sent.push(apply(transaction, write));
    // A tab of version 1 watches this key, and so finds out that it must write no more.
    if (writes.length > 0) sent.push(transaction.objectStore('meta').delete('revision'));
    if (commitAtOnce) transaction.commit();
  } catch (error) {
    sent.unshift(Promise.reject(error));
    transaction.abort();
  }
  await Promise.all([...sent, transaction.done]);
}

function apply(transaction: Transaction, write: Write): Promise<unknown> {
  const { key } = write;
  const records = transaction.objectStore('records');
  if (write.type === 'remove') return records.delete(key);
  if (write.type === 'put') return records.put(recordOf(write));
  return transaction.objectStore('set-aside').add({ key, text: write.text });
}

function begin(database: IDBPDatabase<Schema>): Transaction {
  try {
    return database.transaction(STORES, 'readwrite');
  } catch (error) {
    // Safari closes the connection of a tab that has slept, and does not always say so.
    disconnect();
    throw error;
  }
}

function disconnect(): void {
  connection?.close();
  connection = null;
}

function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>('suguru', 1, {
    upgrade(database) {
      database.createObjectStore('records', { keyPath: 'key' });
      database.createObjectStore('set-aside', { autoIncrement: true });
      database.createObjectStore('meta');
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}
