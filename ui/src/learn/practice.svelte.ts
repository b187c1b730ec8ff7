import { feel } from '../app/haptics';
import { isAbort, jobs, randomSeed } from '../app/jobs';
import type { Frame, Telling, Topic, WorkedDrill } from '../generated/api';

/** An exercise is asked, and then either found or shown. */
type Stage =
  { name: 'found' | 'shown'; telling: Telling } | { name: 'asked'; nudged: boolean; miss?: Frame };

/** One lesson's worked example, and its run of exercises. */
export class Practice {
  #example = $state.raw<WorkedDrill | null>(null);
  #exercise = $state.raw<WorkedDrill | null>(null);
  /** The example lies over the exercise, which stays as it was. */
  explaining = $state(true);
  stage = $state.raw<Stage>({ name: 'asked', nudged: false });
  selected = $state<number | null>(null);
  /** 0 for the reason, then each frame of a what-if. */
  position = $state(0);

  worked = $derived(this.explaining ? this.#example : this.#exercise);
  asked = $derived(!this.explaining && this.stage.name === 'asked');
  hasExercise = $derived(this.#exercise !== null);

  telling = $derived.by(() => {
    if (this.explaining) return this.#example?.example;
    return this.stage.name === 'asked' ? undefined : this.stage.telling;
  });

  /** The reason for the step, for a miss, or where to look. */
  frame = $derived.by((): Frame | null => {
    const { telling, stage } = this;
    if (telling) return telling.walk[this.position - 1] ?? telling.reason;
    if (this.explaining || stage.name !== 'asked') return null;
    return stage.miss ?? (stage.nudged ? (this.#exercise?.example.look ?? null) : null);
  });

  #topic: Topic;
  #search: AbortController | null = null;

  constructor(topic: Topic) {
    this.#topic = topic;
  }

  async start(): Promise<void> {
    this.#example ??= await this.#fetch();
  }

  stop(): void {
    this.#search?.abort();
    this.#search = null;
  }

  explain(): void {
    this.stop();
    this.explaining = true;
    this.position = 0;
    void this.start();
  }

  /** From the example back to the exercise, or on to a fresh one. */
  async proceed(): Promise<void> {
    if (!this.explaining || !this.#exercise) {
      const fresh = await this.#fetch();
      if (!fresh) return;
      this.#exercise = fresh;
      this.selected = null;
      this.stage = { name: 'asked', nudged: false };
    }
    this.explaining = false;
    this.position = 0;
  }

  /** Says where to look, and the second time gives the answer away. */
  help(): void {
    if (this.stage.name !== 'asked' || !this.#exercise) return;
    if (this.stage.nudged) this.#enter({ name: 'shown', telling: this.#exercise.example });
    else this.#enter({ name: 'asked', nudged: true });
  }

  /** The reason for a miss is about one cell, and goes when another is chosen. */
  select(cell: number | null): void {
    if (cell !== this.selected && this.stage.name === 'asked') {
      this.stage = { name: 'asked', nudged: this.stage.nudged };
    }
    this.selected = cell;
  }

  /** Tries `digit` in the selected cell. Resolves to whether that ended the exercise. */
  async answer(digit: number): Promise<boolean> {
    const [exercise, cell] = [this.#exercise, this.selected];
    if (!exercise || cell === null) return false;
    const job = { type: 'mark', drill: exercise.drill, answer: { cell, digit } } as const;
    const { marking } = await jobs.run('learn', job);
    if (!marking || exercise !== this.#exercise || this.stage.name !== 'asked') return false;
    const right = marking.type === 'right';
    feel(right ? 'success' : 'warning');
    this.#enter(
      right ? { name: 'found', telling: marking.telling } : { ...this.stage, miss: marking.frame },
    );
    return right;
  }

  /** Null if it was stopped, or one is on its way already. */
  async #fetch(): Promise<WorkedDrill | null> {
    if (this.#search) return null;
    const search = (this.#search = new AbortController());
    try {
      const job = { type: 'drill', topic: this.#topic, seed: randomSeed() } as const;
      const { worked } = await jobs.run('learn', job, search.signal);
      if (!worked) throw new Error(`no exercise for ${this.#topic}`);
      return worked;
    } catch (error) {
      if (isAbort(error)) return null;
      throw error;
    } finally {
      if (this.#search === search) this.#search = null;
    }
  }

  #enter(stage: Stage): void {
    this.stage = stage;
    this.position = 0;
  }
}
