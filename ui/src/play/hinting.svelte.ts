import { isAbort, jobs } from '../app/jobs';
import { messages } from '../app/messages.svelte';
import { session } from '../app/session.svelte';
import { digitsOf } from '../board/geometry';
import type { Action, Advice, Placement, Subject } from '../generated/api';
import { t } from '../i18n/i18n.svelte';

/** A search that takes longer than this says that it is going on. */
const PATIENCE_MS = 250;

function writtenOnBoard(): string {
  return [session.game?.numbers, session.game?.notes].join();
}

/** Whether the player's notes leave out all that a hint is about to strike. */
function isNotedByHand(removals: Placement[]): boolean {
  const isLeftOut = ({ cell, digit }: Placement): boolean => {
    const noted = digitsOf(session.game?.notes[cell] ?? 0);
    return noted.length > 0 && !noted.includes(digit);
  };
  return removals.length > 0 && removals.every(isLeftOut);
}

/** The open hint, and how much of it has been shown. */
export class Hinting {
  hint = $state.raw<(Advice & { subject: Subject }) | null>(null);
  explained = $state(false);
  /** 0 for the reason, then each frame of a what-if. */
  position = $state(0);
  /** A hint is on its way, and `searching` once that takes long. */
  busy = $state(false);
  searching = $state(false);

  open = $derived(this.hint !== null || this.searching);

  frame = $derived.by(() => {
    if (!this.hint) return null;
    const { look, reason, walk } = this.hint.telling;
    return this.explained ? (walk[this.position - 1] ?? reason) : look;
  });

  /** Presses wait for one another, so that quick ones act on the stage that the last one opened. */
  #presses = Promise.resolve();
  /** Ends the search, and drops the presses that wait. */
  #closing = new AbortController();

  #aim: (cell: number | null) => void;

  /** `aim` points the pad at the cell that the hint fills, or at none. */
  constructor(aim: (cell: number | null) => void) {
    this.#aim = aim;
  }

  /** Asks for a hint, or goes on to its next stage. */
  advance(): void {
    if (this.searching) return;
    this.#inTurn(async (signal) => {
      if (!this.hint) await this.#ask({ type: 'hint' }, signal);
      else if (!this.explained) {
        this.explained = true;
        this.#aim(this.hint.advised?.place?.cell ?? null);
      } else this.position = (this.position + 1) % (this.hint.telling.walk.length + 1);
    });
  }

  whyWrong(cell: number): void {
    this.#inTurn((signal) => this.#ask({ type: 'why_wrong', cell }, signal));
  }

  /** Applies the hint or, with `rewind`, goes back to before the first mistake. */
  finish(type: 'apply_hint' | 'rewind'): void {
    this.#inTurn(async () => {
      if (!this.hint) return;
      this.hint = null;
      const before = writtenOnBoard();
      await session.act({ type });
      // Notes made by hand may never have had what the hint strikes.
      if (type === 'apply_hint' && writtenOnBoard() === before) messages.show(t('hint-not-noted'));
    });
  }

  close(): void {
    this.stopSearching();
    this.hint = null;
  }

  stopSearching(): void {
    this.#closing.abort();
    this.#closing = new AbortController();
    this.searching = false;
  }

  #inTurn(press: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.#closing;
    this.#presses = this.#presses
      .then(() => (signal.aborted ? undefined : press(signal)))
      .catch((error) => void (isAbort(error) || reportError(error)));
  }

  async #ask(action: Action, signal: AbortSignal): Promise<void> {
    this.busy = true;
    const timer = setTimeout(() => (this.searching = !signal.aborted), PATIENCE_MS);
    try {
      const feedback = await session.act(action);
      if (feedback.type !== 'think' || feedback.job.type !== 'advise') return;
      const { advice } = await jobs.run('play', feedback.job, signal);
      if (!advice) return messages.show(t('hint-none'));
      const { advised } = advice;
      if (advised && (await session.act({ type: 'offer_move', advised })).type !== 'done') return;
      signal.throwIfAborted();
      if (advised && isNotedByHand(advised.remove)) {
        advice.telling.look?.sentences.push({ id: 'hint-noted-by-hand', facts: [] });
      }
      this.hint = { ...advice, subject: feedback.job.question.subject };
      this.explained = advice.telling.look === null;
      this.position = 0;
      if (!this.explained) this.#aim(null);
    } finally {
      clearTimeout(timer);
      this.busy = this.searching = false;
    }
  }
}
