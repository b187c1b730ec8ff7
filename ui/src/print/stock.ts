import { jobs, randomSeed } from '../app/jobs';
import type { Mix, Puzzle } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { Unprintable } from './unprintable';

/**
 * The new puzzles made so far. A mix always gets the same ones from it, so the preview, the PDF,
 * its solutions and a large-print copy all agree.
 */
export class Stock {
  #byRecipe = new Map<string, Puzzle[]>();
  /** Small sizes have few boards, and a booklet must not show one twice with other clues. */
  #boards = new Set<string>();

  async take(mix: Mix, signal: AbortSignal, onMade: (made: number) => void): Promise<Puzzle[]> {
    const { recipes } = await jobs.run('print', { type: 'plan', mix }, signal);
    if (!recipes) throw new Unprintable(t('print-no-master'));
    const puzzles: Puzzle[] = [];
    for (const recipe of recipes) {
      const key = JSON.stringify(recipe);
      const made = this.#byRecipe.get(key) ?? [];
      this.#byRecipe.set(key, made);
      let spare;
      // Looked up again after each wait, since a preview and a save may be making the same one.
      while (!(spare = made.find((puzzle) => !puzzles.includes(puzzle)))) {
        onMade(puzzles.length);
        const job = { type: 'generate', recipe, seed: randomSeed() } as const;
        const { proper } = await jobs.run('play', job, signal);
        if (!proper) throw new Unprintable(t('cannot-generate'));
        const board = JSON.stringify([proper.puzzle.regions, proper.solution]);
        if (!this.#boards.has(board)) made.push(proper.puzzle);
        this.#boards.add(board);
      }
      puzzles.push(spare);
    }
    return puzzles;
  }
}
