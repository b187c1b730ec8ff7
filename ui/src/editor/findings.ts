import { cellName, HOLE, type Shape } from '../board/geometry';
import type { Clash, EditorView, Fault, Puzzle, Slip, Verdict } from '../generated/api';
import { allOf, anyOf, levelName } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import { slipQuestion } from './slips';
import { doubtedShare, type Doubts } from './tracing';

export interface Examination {
  verdict: Verdict;
  slips: Slip[];
}

/** What there is to say about the draft, and the cells that it is about. */
export interface Finding {
  text: string;
  /** `open` cells may lack a clue, `wrong` ones hold a suspect, and `dead` ones cannot be filled. */
  kind?: 'proper' | 'solved' | 'slip' | 'open' | 'wrong' | 'dead';
  cells?: readonly number[];
  /** The cells in which the solutions differ. */
  open?: readonly number[];
  /** A change that leaves exactly one solution. */
  slip?: Slip;
  /** Walls to add and to remove, where that is no slip. */
  walls?: Pick<Slip, 'missingWalls' | 'extraWalls'>;
  /** A way out, which one press takes. */
  offer?: { label: string; accept: () => unknown };
}

/** A longer list would not fit the line. */
const MOST_NAMED = 4;
const MOST_SLIPS = 5;
/** So few cells are quicker to compare with the paper than a row of questions. */
const FEW_OPEN = 6;

/** All that there is to say, a place at a time. Nothing while a search is awaited. */
export function findingsOf(
  view: EditorView,
  examination: Examination | null,
  doubts: Doubts = { cells: [], walls: [] },
): Finding[] {
  const { puzzle, undrawn, clashes } = view;
  const clash = clashes.length > 0 ? clashFinding(clashes, puzzle) : null;
  if (undrawn.length === puzzle.regions.filter((region) => region !== HOLE).length)
    return [clash ?? { text: t('editor-start') }];
  if (undrawn.length > 0)
    return [clash ?? { text: t('editor-undrawn', { count: undrawn.length }) }];
  if (!examination) return [];
  const general = clash ?? verdictFinding(examination.verdict, view);
  if (!puzzle.givens.some(Boolean) && examination.verdict.type !== 'no_solution') return [general];

  const count = t(examination.verdict.type === 'no_solution' ? 'slip-none' : 'slip-several');
  const findings: Finding[] = [];
  const doubted = (slip: Slip): number => doubtedShare(slip, doubts);
  const hasFewOpen = (general.open?.length ?? Infinity) <= FEW_OPEN;
  for (const slip of [...examination.slips].sort((a, b) => doubted(b) - doubted(a))) {
    // Dozens of clues would serve for one that is missing, so these share one finding.
    const isMissing = slip.kind === 'missing_clue';
    const isDue = isMissing || (hasFewOpen && doubted(slip) === 0);
    if (isDue && !findings.includes(general)) findings.push(general);
    if (!isMissing && findings.length < MOST_SLIPS) {
      const text = `${count} ${slipQuestion(slip, puzzle)}`;
      findings.push({ text, kind: 'slip', cells: slip.cells, slip });
    }
  }
  return findings.includes(general) ? findings : [...findings, general];
}

function verdictFinding(verdict: Verdict, { puzzle, isSolved }: EditorView): Finding {
  switch (verdict.type) {
    case 'one_solution':
      if (isSolved) return { text: t('editor-solved'), kind: 'solved' };
      return {
        text: t('verdict-one_solution', { level: levelName(verdict.proper.level) }),
        kind: 'proper',
      };
    case 'several_solutions':
      return openFinding(verdict.cells, puzzle);
    case 'no_solution':
      return faultFinding(verdict.fault, puzzle);
    case 'undecided':
      return { text: t('verdict-undecided') };
  }
}

function openFinding(cells: number[], puzzle: Puzzle): Finding {
  if (!puzzle.givens.some(Boolean)) return { text: t('editor-no-clues') };
  const text =
    cells.length <= MOST_NAMED
      ? t('verdict-several-named', { cells: allOf(cells.map((cell) => cellName(puzzle, cell))) })
      : t('verdict-several-marked', { count: cells.length });
  return { text, kind: 'open', cells, open: cells };
}

function faultFinding(fault: Fault, shape: Shape): Finding {
  if (fault.type === 'clashes') return clashFinding(fault.clashes, shape);
  if (fault.type === 'unlocated') return { text: t('verdict-unlocated'), kind: 'wrong' };
  const { cells } = fault;
  const names = cells.map((cell) => cellName(shape, cell));
  if (fault.type === 'unfillable') {
    const cell = names[Math.floor(names.length / 2)] ?? '';
    return { text: t('verdict-unfillable', { cell }), kind: 'dead', cells };
  }
  const text =
    fault.type === 'conflicting_clues'
      ? t('verdict-conflicting_clues')
      : cells.length <= MOST_NAMED
        ? t('verdict-wrong-clue-named', { cells: anyOf(names) })
        : t('verdict-wrong-clue-marked', { cell: names[0] ?? '' });
  return { text, kind: 'wrong', cells };
}

/** Marks every clash, and words the first. */
function clashFinding(clashes: Clash[], shape: Shape): Finding {
  const cells = clashes.flatMap((clash) => ('cells' in clash ? clash.cells : [clash.cell]));
  const [text = ''] = clashes.slice(0, 1).map((clash) => clashSentence(clash, shape));
  return { text, kind: 'wrong', cells: [...new Set(cells)] };
}

function clashSentence(clash: Clash, shape: Shape): string {
  const { digit } = clash;
  if (clash.type === 'too_large') {
    return t('clash-too_large', { digit, cell: cellName(shape, clash.cell) });
  }
  const [other, cell] = [cellName(shape, clash.cells[0]), cellName(shape, clash.cells[1])];
  return t(clash.type === 'touching' ? 'why-touches' : 'why-repeats', { digit, cell, other });
}
