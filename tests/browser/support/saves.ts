import { tap } from './player';

export const backupFile = (text) => ({
  name: 'backup.json',
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

export async function chooseBackup(page, file, buttonName = 'Import') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, buttonName)]);
  await chooser.setFiles(file);
}

export const storedRecords = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('suguru'));
    return done(database.transaction('records').objectStore('records').getAll());
  });
