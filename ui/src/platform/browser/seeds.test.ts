import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runJob } from '../../../../tests/engine';

// The core's tests hold native code to the same file.
const SEEDS = new URL('../../../../tests/puzzles/seeds.jsonl', import.meta.url);

test('a seed gives the same puzzle in WebAssembly as natively', () => {
  const lines = readFileSync(SEEDS, 'utf8').trim().split('\n');
  expect(lines).toHaveLength(34);
  for (const { recipe, seed, puzzle } of lines.map((line) => JSON.parse(line))) {
    expect(runJob('play', { type: 'generate', recipe, seed }).proper.puzzle).toEqual(puzzle);
  }
});
