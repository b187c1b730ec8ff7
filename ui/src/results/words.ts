import { kindOf } from '../daily/kinds';
import { nameOf } from '../friends/words';
import type { Duel, Score, SolvedBoard, SolveSummary, SolveView } from '../generated/api';
import { describeKind, formatDate, formatTime, levelName } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';

/** From quick to slow, without the green and red that would read as right and wrong. */
export const BLOCKS = ['⬜', '🟨', '🟧', '🟫'] as const;
const [QUICK, , , SLOW] = BLOCKS;
const OTHER_HELP = ['sawSolution', 'usedCheck', 'sawWrong'] as const;

/** The arguments of a message that names a result. */
export function figuresOf(score: Score): { time: string; help: string } {
  return { time: formatTime(score.seconds * 1000), help: describeHelp(score) };
}

export function scoreOf(game: Omit<Score, 'seconds'> & { elapsedMs: number }): Score {
  const { elapsedMs, hints, usedCheck, sawWrong, sawSolution, copied } = game;
  return { seconds: Math.floor(elapsedMs / 1000), hints, usedCheck, sawWrong, sawSolution, copied };
}

/** "without hints", and then any other help that was taken. */
export function describeHelp(score: Score): string {
  const others = OTHER_HELP.filter((kind) => score[kind]);
  const facts = {
    hints: score.hints,
    others: others.map((kind) => t(`helped-${kind}`)).join(', '),
  };
  const help = t(others.length > 0 ? 'help-also' : 'hints-used', facts);
  return score.copied ? t('help-copied', { help }) : help;
}

/** What decides between these results. */
export function describeRule(own: { copied: boolean }, rival: Score): string {
  return t(own.copied === rival.copied ? 'duel-rule' : 'duel-rule-copied');
}

/** "4:07 without hints". */
export function describeScore(score: Score): string {
  return `${figuresOf(score).time} ${describeHelp(score)}`;
}

export function describeVerdict({ verdict, name }: Duel): string {
  if (verdict.type === 'tie') return t('duel-tie');
  const { seconds, hints } = { seconds: 0, hints: 0, ...verdict };
  const facts = { time: formatTime(seconds * 1000), hints, name: nameOf(name) };
  if (!verdict.won) return t(`duel-lost-${verdict.type}`, facts);
  return name === null
    ? t(`duel-won-${verdict.type}`, facts)
    : t(`duel-beat-${verdict.type}`, facts);
}

/** Which puzzle it was, and of what kind. */
export function headingsOf({ daily, category }: SolveSummary, number: string): [string, string] {
  return daily
    ? [
        t('share-daily', {
          kind: kindOf(category),
          date: formatDate(daily, { dateStyle: 'medium' }),
        }),
        levelName(category.level),
      ]
    : [t('share-puzzle', { number }), describeKind(category)];
}

/** A few lines for a chat, which give no number away. */
export function resultMessage({ solve, streak }: SolveView, board: SolvedBoard, link: string) {
  return [
    headingsOf(solve, board.number).join(' · '),
    describeScore(scoreOf(solve)),
    ...(streak > 0 ? [t('streak', { days: streak })] : []),
    ...board.blocks.map((row) => row.map((shade) => BLOCKS[shade]).join('')),
    ...(board.blocks.length > 0 ? [t('share-key', { quick: QUICK, slow: SLOW })] : []),
    link,
  ].join('\n');
}

/** A challenge, or with a `duel` the answer to one. */
export function challengeMessage(solve: SolveSummary, number: string, link: string, duel?: Duel) {
  const score = scoreOf(solve);
  const figures = { ...figuresOf(score), number };
  if (!duel) {
    return t('challenge-message', { ...figures, kind: describeKind(solve.category), link });
  }
  const { verdict } = duel;
  const outcome = verdict.type === 'tie' ? 'tie' : verdict.won ? 'won' : 'lost';
  return [t('duel-reply-message', figures), t(`duel-reply-${outcome}`), link].join(' ');
}
