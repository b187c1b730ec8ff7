import { Session, type Batch } from '../../../../wasm/pkg/suguru_wasm';
import { painted } from '../../app/painted';
import type { Reply, Write } from '../../generated/api';
import { watchVisibility } from '../common';
import type { Engine } from '../engine';
import { handOver, takeOver, write } from './database';
import { download } from './modules';

/** Restores the game from the browser's storage, and returns the way to send it requests. */
export async function openSession(): Promise<Omit<Engine, 'run'>> {
  const saver = new Saver();
  await saver.catchUp();
  let visible = !document.hidden;
  /** A tab that the player returns to looks at what other tabs did before it answers. */
  let returned: Promise<unknown> = Promise.resolve();

  addEventListener('focus', () => (returned = saver.catchUp()));
  watchVisibility((now) => {
    visible = now;
    if (visible) returned = saver.catchUp();
    else saver.flush();
  });
  // A page that is kept for the Back button still holds its calls, and would make them twice.
  addEventListener('pagehide', ({ persisted }) => persisted || saver.part());

  return {
    async request(call) {
      if (visible) await returned;
      const reply = await answer(saver.session, JSON.stringify(call));
      if (!visible) saver.flush();
      void saver.stored();
      return reply;
    },
    stored: () => saver.stored(),
    onChangedElsewhere: (changed) => (saver.changedElsewhere = changed),
  };
}

async function answer(session: Session, call: string): Promise<Reply> {
  const reply: Reply | number[] = JSON.parse(session.handle(call));
  if (!Array.isArray(reply)) return reply;
  const fetchPage = async (page: number) =>
    session.takeDailies(page, await download(`dailies/${page}.bin`));
  await Promise.all(reply.map(fetchPage));
  return answer(session, call);
}

/** Stores one batch at a time. Calls that arrive meanwhile share the next. */
class Saver {
  readonly session = new Session('[]');
  changedElsewhere = () => {};

  #latest: Promise<string | null> = Promise.resolve(null);
  #waiting: Promise<string | null> | null = null;
  /** The records as they were last read, until this tab has written. */
  #read: string | null = null;

  /** Writing a game out takes a slow phone some milliseconds, so the move is painted first. */
  stored(): Promise<string | null> {
    this.#waiting ??= this.#latest = Promise.all([this.#latest, painted()]).then(() => {
      this.#waiting = null;
      return this.#store();
    });
    return this.#waiting;
  }

  catchUp(): Promise<unknown> {
    return (this.#latest = this.#latest.then(() => this.#store()));
  }

  /** Sends all that is unstored right now, for the page may not run again. */
  flush(): void {
    const batch = this.session.batch();
    // Should it fail, the batch that is next in line tries again and reports it.
    write(JSON.parse(batch.writes()), { closing: true }).then(
      (written) => (written ? this.session.confirm(batch) : batch.free()),
      () => batch.free(),
    );
  }

  part(): void {
    handOver(JSON.parse(this.session.batch().writes()));
  }

  async #store(): Promise<string | null> {
    let batch: Batch | undefined;
    let writes: Write[] = [];
    const nextBatch = () => {
      batch?.free();
      batch = this.session.batch();
      return (writes = JSON.parse(batch.writes()));
    };
    try {
      if (!(await write(nextBatch(), { closing: false }))) {
        await takeOver((records) => {
          this.#takeIn(JSON.stringify(records));
          return nextBatch();
        });
      }
    } catch (error) {
      batch?.free();
      return writes.length > 0 ? String(error) : null;
    }
    this.session.confirm(batch!);
    this.#read = null;
    if (writes.length > 0) askToKeepStorage();
    return null;
  }

  /** While storage refuses writes, each try reads the same records again. */
  #takeIn(records: string): void {
    if (records === this.#read) return;
    this.#read = records;
    this.session.catchUp(records);
    this.changedElsewhere();
  }
}

let askedToKeepStorage = false;

/** Firefox asks the player, so this waits until they have done something. */
function askToKeepStorage(): void {
  if (askedToKeepStorage || navigator.userActivation?.hasBeenActive === false) return;
  askedToKeepStorage = true;
  navigator.storage?.persist().catch(console.warn);
}
