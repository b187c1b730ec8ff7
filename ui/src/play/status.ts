import { cellName, type Shape } from '../board/geometry';
import type { Clash, DeadEnd, GameView, WhatIfView } from '../generated/api';
import { allOf } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import type { Controls } from './controls.svelte';

export interface Line {
  text: string;
  alarm?: boolean;
  action?: { label: string; run: () => unknown; primary?: true };
}

function clashSentence(clash: Clash, shape: Shape): string {
  const cells = 'cells' in clash ? clash.cells : [clash.cell];
  const names = allOf(cells.map((cell) => cellName(shape, cell)));
  return t('what-if-clash', { cells: names, digit: clash.digit });
}

/** A region is named after its first cell. */
function deadEndSentence(deadEnd: DeadEnd, shape: Shape): string {
  if (deadEnd.type === 'no_candidate') {
    return t('dead-end-no_candidate', { where: cellName(shape, deadEnd.cell) });
  }
  const where = cellName(shape, shape.regions.indexOf(deadEnd.region));
  return t('dead-end-no_spot', { where, missing: deadEnd.digit });
}

function whatIfLine(whatIf: WhatIfView, shape: Shape, controls: Controls): Line {
  const { numbers, contradiction, refuted, brokenBefore } = whatIf;
  if (brokenBefore) return { text: t('what-if-broken'), alarm: true };
  const [supposed] = numbers;
  if (!supposed) return { text: t('what-if-start') };
  const facts = { cell: cellName(shape, supposed.cell), digit: supposed.digit };
  if (!contradiction) return { text: t('what-if-supposing', facts) };
  const text =
    contradiction.type === 'clash'
      ? clashSentence(contradiction.clash, shape)
      : deadEndSentence(contradiction.deadEnd, shape);
  if (!refuted) return { text: `${text} ${t('what-if-not-forced')}`, alarm: true };
  const run = (): unknown => controls.move({ type: 'strike_supposed' });
  return { text, alarm: true, action: { label: t('what-if-strike', facts), run } };
}

function mistakeLine(game: GameView, controls: Controls): Line | null {
  const { wrong, checked, fullButWrong, numbers, puzzle } = game;
  const chosen = wrong.find((cell) => cell === controls.selection.only);
  const why = (cell: number | undefined): Line['action'] =>
    cell === undefined
      ? undefined
      : { label: t('why-wrong'), run: () => controls.hinting.whyWrong(cell) };
  if (checked) {
    const text = t('checked', { count: wrong.length });
    return { text, alarm: wrong.length > 0, action: why(chosen ?? wrong[0]) };
  }
  if (fullButWrong) return { text: t('full-but-wrong'), alarm: true, action: why(chosen) };
  if (chosen === undefined) return null;
  const text = t('said-wrong', { cell: cellName(puzzle, chosen), number: numbers[chosen] ?? 0 });
  return { text, alarm: true, action: why(chosen) };
}

function discardedLine({ canResumeWhatIf }: GameView, controls: Controls): Line | null {
  if (!canResumeWhatIf) return null;
  const run = (): unknown => controls.move({ type: 'resume_what_if' });
  return { text: t('what-if-discarded'), action: { label: t('what-if-resume'), run } };
}

function partedLine({ others }: GameView, controls: Controls): Line | null {
  if (others.length === 0) return null;
  const run = (): unknown => (controls.sheet = 'lines');
  return { text: t('lines-status'), action: { label: t('lines-compare'), run } };
}

/** Whatever matters most right now. It is worked out from the view, so it cannot go stale. */
export function statusOf(game: GameView, controls: Controls): Line | null {
  const asked = controls.status?.type;
  if (asked === 'copied') {
    const run = (): unknown => (controls.sheet = 'share');
    return { text: t('link-copied'), action: { label: t('more-ways'), run } };
  }
  if (game.finish || game.paused || controls.finishing) return null;
  if (controls.status?.type === 'unfit') return { text: t('unfit', controls.status), alarm: true };
  if (asked === 'auto_noted' && game.handNoted > 0) {
    const run = (): unknown => controls.move({ type: 'fill_notes' });
    const text = t('hand-notes-kept', { count: game.handNoted });
    return { text, action: { label: t('hand-notes-fill'), run } };
  }
  if (asked === 'restarted' && game.canUndo) return { text: t('restarted') };
  if (game.whatIf) return whatIfLine(game.whatIf, game.puzzle, controls);
  if (game.canFinish) {
    const run = (): unknown => controls.finish();
    return { text: t('finish-offer'), action: { label: t('finish'), run, primary: true } };
  }
  return mistakeLine(game, controls) ?? discardedLine(game, controls) ?? partedLine(game, controls);
}
