import { deleteDB, openDB } from 'idb';
import type { Trials } from '../trials';

const NAME = 'suguru-device-check';

async function store(text: string): Promise<string | null> {
  const database = await openDB(NAME, 1, { upgrade: (fresh) => fresh.createObjectStore('trial') });
  try {
    await database.put('trial', text, 0);
    return (await database.get('trial', 0)) ?? null;
  } finally {
    database.close();
    await deleteDB(NAME);
  }
}

export const trials: Trials = { shell: 'browser', store, remind: null };
