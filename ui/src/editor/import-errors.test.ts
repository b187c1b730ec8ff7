import { beforeAll, expect, test, vi } from 'vitest';
import { runJob } from '../../../tests/engine';
import { LANGUAGES, loadScreenMessages, useLanguage } from '../i18n/i18n.svelte';
import { importErrorText } from './import-errors';

const json = (changes) =>
  JSON.stringify({ width: 3, height: 1, regions: [0, 0, 0], givens: [0, 0, 0], ...changes });

/** A bad input for each cause, and what its English sentence must name. */
const REFUSALS = [
  ['suguru://p/169H9bW14eTw', /link is damaged/],
  ['suguru://p/369H9bW3AcJC5', /Update Suguru/],
  ['suguru://p/269H9bfy03rYSwY', /do not fit its puzzle/],
  ['suguru://p/269H9bgEleI0800qRG8x', /time in this link/],
  ['suguru://p/269H9bgEe004ei00000N0XG37AwLN', /name in this link/],
  ['1'.repeat(300_000), /over 256 KB/],
  ['\0\0', /not plain text/],
  ['See you tonight', /No puzzle was found/],
  ['1 - -\n- - -', /only one grid/],
  [`${'- '.repeat(200)}\n${'A '.repeat(200)}`, /larger than 20×20/],
  ['Title;;\n;;\n1;;\n;;\nA;A;B\nA;A;B', /^Line \d may be a row without clues/],
  [
    '1 - 3\n3 - 1\n1 - 5\n\n1 2 3\n3 4 1\n1 2 5',
    /with their solution, but the regions are missing/,
  ],
  ['1 - 3  A A\n3 - 1  B B\n1 - 5  C C', /side by side, but differ/],
  ['A,A,A,,1,,\nB,B,C,,,,\nB,B,B,,,2,', /^From line 1 on, an empty column/],
  ['1 2 3\n- - -\n- - -\n\n1 2 3\n4 4 4\n5 5 5', /^Line 1 may be a title/],
  ['1 4 -\n2 - -\n3 - -\n\n1 A A\n2 B B\n3 B B', /^From line 1 on, .* row numbers/],
  ['4..\n...\n\nAaa\nBbb', /^From line 4 on, a capital/],
  ['1 - -\n- -\n- - -\n\nA A A\nB B B\nC C C', /^Row 2 of the clues has 2 cells, .* have 3/],
  ['1 - -\n- - -\n\nA A A\nB B', /^Row 2 of the regions has 2 cells/],
  ['1 - -\n- - -\n\nA A A', /clues have 2 rows, but the regions have 1/],
  ['1 - -\n- - -\n\nA A\nB B', /clues have 3 columns, but the regions have 2/],
  ['2 4\n1 - -\n- - -\n\nA A A\nB B B', /given as 2 by 4 .* 2 by 3/],
  ['1 - -\n- x -\n\nA A A\nB B B', /clue in B2 is “x”/],
  ['1 - -\n- - -\n\nA A A\nB B -', /^C2 is in no region/],
  ['1 - -\n- - 2\n\nA A A\nB B #', /^C2 is a hole/],
  [json({ regions: [-1, -1, -1] }), /only holes/],
  [json({ width: 21 }), /21×1, .* 1 to 20/],
  [json({ regions: [0, 0] }), /regions has a length of 2, .* 3/],
  [json({ givens: [0] }), /clues has a length of 1, .* 3/],
  ['----------\nAAAAAAAAAA', /region of A1 has 10 cells, .* 9/],
  [json({ regions: [0, 1, 0] }), /in pieces: [AC]1 .* [AC]1/],
  [json({ givens: [0, 12, 0] }), /clue in B1 is 12/],
  [json().slice(0, 20), /cut off/],
  ['{"width": 3 "height": 1}', /line 1, column 13/],
  [json({ givens: undefined }), /no field “givens”/],
  [json({ height: 'one' }), /“height” must be a whole number/],
  [json({ regions: 'AAA' }), /“regions” must be one list/],
  ['begin\nproblem\n1 -\nend', /no “areas” section/],
  ['https://puzz.link/p?suguru/3/2/0', /cut off or damaged/],
  ['https://puzz.link/p?sudoku/9/9/g', /another kind/],
  ['https://puzz.link/p?suguru/2/1/0g.', /B1 has a “\?” clue/],
];

const refusal = (text) => runJob('editor', { type: 'import', text }).result.error;

beforeAll(async () => {
  await loadScreenMessages();
  vi.stubGlobal('navigator', { languages: ['en'] });
});

test('each refusal names its cause', async () => {
  await useLanguage('en');
  for (const [text, names] of REFUSALS) expect.soft(importErrorText(refusal(text))).toMatch(names);
});

test.each(LANGUAGES)('each refusal has a sentence of its own in %s', async (language) => {
  await useLanguage(language);
  const sentences = REFUSALS.map(([text]) => importErrorText(refusal(text)));
  expect(new Set(sentences).size).toBe(REFUSALS.length);
});
