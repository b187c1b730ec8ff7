import type { Overview } from '../generated/api';

/** Whether the player has solved a puzzle or practised a lesson, and so knows the rules. */
export function hasExperience({ solved, topics }: Overview): boolean {
  return solved > 0 || topics.some(({ count }) => count > 0);
}
