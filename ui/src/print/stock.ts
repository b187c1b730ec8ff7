import { jobs, randomSeed } from '../app/jobs';
import type { Mix, Puzzle } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { Unprintable } from './unprintable';

interface Made {
  /** Its recipe. */
  kind: string;
  /** Small sizes have few boards, and a booklet must not show one twice with other clues. */
  board: string;
  puzzle: Puzzle;
}

/**
 * The new puzzles made so far. A mix always gets the same ones from it, so the preview, the PDF,
 * its solutions and a large-print copy all agree.
 */
export class Stock {
  #made: Made[] = [];

  async take(mix: Mix, signal: AbortSignal, onMade: (made: number) => void): Promise<Puzzle[]> {
    const { recipes } = await jobs.run('print', { type: 'plan', mix }, signal);
    if (!recipes) throw new Unprintable(t('print-no-master'));
    const puzzles: Puzzle[] = [];
    for (const recipe of recipes) {
      const kind = JSON.stringify(recipe);
      const isSpare = (made: Made) => made.kind === kind && !puzzles.includes(made.puzzle);
      let spare;
      // Looked up again after each wait, since a preview and a save may be making the same one.
      while (!(spare = this.#made.find(isSpare))) {
        onMade(puzzles.length);
        const job = { type: 'generate', recipe, stars: null, seed: randomSeed() } as const;
        const { proper } = await jobs.run('play', job, signal);
        if (!proper) throw new Unprintable(t('cannot-generate'));
        const board = JSON.stringify([proper.puzzle.regions, proper.solution]);
        if (this.#made.some((made) => made.board === board)) continue;
        this.#made.push({ kind, board, puzzle: proper.puzzle });
      }
      puzzles.push(spare.puzzle);
    }
    return puzzles;
  }
}
