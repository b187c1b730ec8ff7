import { isAbort, jobs, randomSeed } from '../app/jobs';
import { session } from '../app/session.svelte';
import { isSamePuzzle } from '../board/look';
import type { Completion, Edit, Level, OwnPart } from '../generated/api';
import { levelName } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import type { Finding } from './findings';

/** What completing needs of the editor. */
interface Desk {
  own(): OwnPart | undefined;
  /** The level of the draft, if it is a completed one. */
  level(): Level | undefined;
  edit(edit: Edit): Promise<void>;
}

/** Complete it: the wish, the search, and what stood in its way. */
export class Completing {
  /** Whether its controls have the place of the number pad. */
  isOpen = $state(false);
  bigger = $state(false);

  #desk: Desk;
  #level = $state<Level>();
  #search = $state.raw<AbortController | null>(null);
  #setback = $state.raw<Completion | null>(null);

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  get level(): Level {
    return this.#level ?? this.#desk.level() ?? session.settings.recipe.level;
  }

  set level(level: Level) {
    this.#level = level;
    this.stop();
  }

  get isRunning(): boolean {
    return this.#search !== null;
  }

  /** Has precedence over the draft's own finding. */
  get finding(): Finding | null {
    const setback = this.#setback;
    switch (setback?.type) {
      case undefined:
        return null;
      case 'done':
        return { text: t('complete-unchanged'), kind: 'slip' };
      case 'nearest': {
        const { level, puzzle } = setback.proper;
        const nearest = levelName(level);
        const accept = () => {
          this.#level = level;
          return this.#desk.edit({ type: 'complete', puzzle });
        };
        return {
          text: t('complete-nearest', { wanted: levelName(this.level), nearest }),
          kind: 'slip',
          offer: { label: t('complete-take', { nearest }), accept },
        };
      }
      case 'unfillable': {
        const { cells, mend } = setback;
        if (!mend) return { text: t('complete-unfillable'), kind: 'dead', cells };
        const accept = async () => {
          await this.#desk.edit({ type: 'mend', puzzle: mend.puzzle });
          await this.run();
        };
        return {
          text: t('complete-mend'),
          kind: 'dead',
          cells,
          walls: { missingWalls: mend.addedWalls, extraWalls: mend.removedWalls },
          offer: { label: t('complete-accept'), accept },
        };
      }
      case 'bad_clues':
        return { text: t('complete-bad_clues'), kind: 'wrong', cells: setback.cells };
      case 'no_room':
        return { text: t('complete-no_room'), kind: 'dead', cells: setback.cells };
      case 'too_large':
      case 'gave_up':
        return { text: t(`complete-${setback.type}`), kind: 'wrong' };
    }
  }

  /** Each try starts from the player's own part, and is a step that Undo takes back. */
  async run(): Promise<void> {
    const [own, level, bigger] = [this.#desk.own(), this.level, this.bigger];
    if (!own) return;
    this.level = level;
    const { signal } = (this.#search = new AbortController());
    try {
      const job = { type: 'complete', own, level, bigger, seed: randomSeed() } as const;
      const { completion } = await jobs.run('editor', job, signal);
      if (signal.aborted) return;
      if (completion.type !== 'done' || isSamePuzzle(completion.proper.puzzle, own.puzzle))
        this.#setback = completion;
      else await this.#desk.edit({ type: 'complete', puzzle: completion.proper.puzzle });
    } catch (error) {
      if (!isAbort(error)) throw error;
    } finally {
      if (!signal.aborted) this.#search = null;
    }
  }

  /** Ends the search, and forgets what the last one said. */
  stop(): void {
    this.#search?.abort();
    this.#search = this.#setback = null;
  }
}
