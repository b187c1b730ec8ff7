import { feel } from '../app/haptics';
import { jobs } from '../app/jobs';
import type { Frame, KeyMoment, Placement, Telling } from '../generated/api';

/** A moment is looked at, then tried, and at last either found or shown. */
type Stage = 'looking' | 'trying' | 'found' | 'shown';

/** A second go at a key moment. It asks before it tells. */
export class Retry {
  stage = $state<Stage>('looking');
  selected = $state<number | null>(null);
  /** The last answer, if it was right. While still trying, nothing short proves it. */
  right = $state.raw<Placement | null>(null);
  /** The reasons that show: for a miss, a find, or the step that was there. */
  #tellings = $state.raw<Telling[]>([]);
  position = $state(0);

  /** A longer proof begins at another cell, so a null page for the player's own number leads it. */
  pages: ({ title: string; frame: Frame } | null)[] = $derived([
    ...(this.stage === 'found' && this.#tellings.length > 1 ? [null] : []),
    ...this.#tellings.flatMap(({ title, reason, walk }) =>
      [reason, ...walk].map((frame) => ({ title, frame })),
    ),
  ]);

  #moment: KeyMoment;

  constructor(moment: KeyMoment) {
    this.#moment = moment;
  }

  begin(): void {
    this.#enter('trying', []);
  }

  /** The reason for a miss is about one cell, and goes when another is chosen. */
  select(cell: number | null): void {
    if (this.stage === 'looking' || (this.stage === 'trying' && cell !== this.selected))
      this.begin();
    this.selected = cell;
  }

  async answer(digit: number): Promise<void> {
    const [cell, { situation }] = [this.selected, this.#moment];
    if (cell === null) return;
    const job = { type: 'attempt', situation, answer: { cell, digit } } as const;
    const { attempt } = await jobs.run('review', job);
    if (!attempt || this.stage !== 'trying') return;
    if (attempt.type !== 'leap') feel(attempt.type === 'proved' ? 'success' : 'warning');
    if (attempt.type === 'proved') this.#enter('found', attempt.tellings);
    else this.#enter('trying', attempt.type === 'wrong' ? [attempt.telling] : []);
    if (attempt.type !== 'wrong') this.right = job.answer;
  }

  async show(): Promise<void> {
    const { situation, cause } = this.#moment;
    const wrong = cause.type === 'mistake' ? cause.number : null;
    const { tellings } = await jobs.run('review', { type: 'explain', situation, wrong });
    this.#enter('shown', tellings);
  }

  #enter(stage: Stage, tellings: Telling[]): void {
    [this.stage, this.#tellings, this.position, this.right] = [stage, tellings, 0, null];
  }
}
