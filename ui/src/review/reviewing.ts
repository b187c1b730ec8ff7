import { jobs } from '../app/jobs';
import { session } from '../app/session.svelte';
import type { Review, SolvedBoard } from '../generated/api';

export type Reviewed = Pick<SolvedBoard, 'puzzle' | 'numbers' | 'cellMs' | 'solved'> & {
  review: Review;
};

/**
 * The review of a puzzle's first solve or, with `again`, of the later one that is on the board.
 * Null if the solve is not here.
 */
export async function reviewOf(id: string, again: boolean): Promise<Reviewed | null> {
  const outcome = await session.send({ type: 'result', id });
  const board = outcome.type === 'result' ? outcome.result.board : null;
  if (!board) return null;
  const { cellMs, solved } = (again && session.game?.id === id && session.game.finish) || board;
  const { review } = await jobs.run('review', { type: 'review', solved });
  return { ...board, cellMs, solved, review };
}
