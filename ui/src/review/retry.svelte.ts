import { feel } from '../app/haptics';
import { jobs } from '../app/jobs';
import type { Frame, KeyMoment, Telling } from '../generated/api';

/** A moment is looked at, then tried, and at last either found or shown. */
type Stage = 'looking' | 'trying' | 'found' | 'shown';

/** A second go at a key moment. It asks before it tells. */
export class Retry {
  stage = $state<Stage>('looking');
  selected = $state<number | null>(null);
  /** The last answer was right, but nothing short proves it. */
  leapt = $state(false);
  /** The reasons that show: for a miss, a find, or the step that was there. */
  #tellings = $state.raw<Telling[]>([]);
  position = $state(0);

  pages: { title: string; frame: Frame }[] = $derived(
    this.#tellings.flatMap(({ title, reason, walk }) =>
      [reason, ...walk].map((frame) => ({ title, frame })),
    ),
  );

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
    this.leapt = attempt.type === 'leap';
  }

  async show(): Promise<void> {
    const { situation, cause } = this.#moment;
    const wrong = cause.type === 'mistake' ? cause.number : null;
    const { tellings } = await jobs.run('review', { type: 'explain', situation, wrong });
    this.#enter('shown', tellings);
  }

  #enter(stage: Stage, tellings: Telling[]): void {
    [this.stage, this.#tellings, this.position, this.leapt] = [stage, tellings, 0, false];
  }
}
