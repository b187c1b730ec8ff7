import { isAbort, jobs } from '../app/jobs';
import type { EditorView, Proper } from '../generated/api';
import { findingsOf, type Examination } from './findings';
import { doubtsLeft, type Tracing } from './tracing';

/** The search that follows each change of a complete draft, and what it has to say. */
export class Examining {
  #view = $state.raw<EditorView | null>(null);
  #result = $state.raw<Examination | null>(null);
  #page = $state(0);
  #search = new AbortController();

  /** The picture that the draft was read from. */
  tracing = $state.raw<Tracing>();
  doubts = $derived(
    this.tracing && this.#view ? doubtsLeft(this.tracing, this.#view.puzzle) : undefined,
  );

  /** The places to look at, likeliest first. Empty while the search is running. */
  findings = $derived(this.#view ? findingsOf(this.#view, this.#result, this.doubts) : []);
  page = $derived(Math.min(this.#page, this.findings.length - 1));
  finding = $derived(this.findings[this.page] ?? null);

  proper = $derived.by((): Proper | null => {
    const verdict = this.#result?.verdict;
    return verdict?.type === 'one_solution' ? verdict.proper : null;
  });

  async follow(view: EditorView): Promise<void> {
    const before = this.#view;
    this.#view = view;
    if (view.code !== before?.code || view.undrawn.length > 0) {
      this.#result = null;
      this.#page = 0;
    }
    // The player's own numbers change no verdict, only the order of the slips.
    const mayReorder = !this.proper && String(view.numbers) !== String(before?.numbers);
    if (this.#result && !mayReorder) return;
    this.stop();
    if (view.undrawn.length > 0) return;
    const { signal } = (this.#search = new AbortController());
    try {
      const { puzzle, numbers } = view;
      const result = await jobs.run('editor', { type: 'examine', puzzle, numbers }, signal);
      if (!signal.aborted) this.#result = result;
    } catch (error) {
      if (!isAbort(error)) throw error;
    }
  }

  turnPage(): void {
    this.#page = (this.page + 1) % this.findings.length;
  }

  stop(): void {
    this.#search.abort();
  }
}
