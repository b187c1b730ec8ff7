import { jobs } from '../app/jobs';
import { session } from '../app/session.svelte';
import type { Card, Coaching } from '../generated/api';

/** What Today, Learn and My record all know of the player's skill. */
class Coach {
  /** Null until it is known. */
  coaching = $state.raw<Coaching | null>(null);
  /** Undefined while it is being worked out. */
  card = $state.raw<Card | null>();

  /** The past that was judged last, so that only a change costs a job. */
  #judged = '';

  /** A newcomer's card needs no job, and so no download, unless `skills` are wanted too. */
  async refresh({ skills = false } = {}): Promise<void> {
    const { past, welcome } = await session.ask({ type: 'past' });
    const key = JSON.stringify(past);
    if (key === this.#judged) return;
    this.card = welcome ?? undefined;
    this.#judged = welcome && !skills ? '' : key;
    if (!this.#judged) return;
    try {
      const { coaching } = await jobs.run('coach', { type: 'assess', past });
      if (key === this.#judged) [this.coaching, this.card] = [coaching, coaching.card];
    } catch (error) {
      // Nobody asked for a card, so Today does without one.
      [this.#judged, this.card] = ['', welcome];
      if (skills) throw error;
    }
  }

  async skip({ key }: Card): Promise<void> {
    await session.send({ type: 'put_aside', key });
    await this.refresh();
  }
}

export const coach = new Coach();
