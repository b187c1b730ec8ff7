import { isHole } from '../board/geometry';
import { isSolved } from '../daily/kinds';
import { enterEditor } from '../editor/entering';
import type {
  Category,
  Level,
  DailyKind,
  Linked,
  Position,
  Proper,
  Refusal,
  Request,
  Topic,
} from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { arrival } from '../play/arrival.svelte';
import { arrive } from '../sharing/arriving';
import { jobs, randomSeed } from './jobs';
import { messages } from './messages.svelte';
import { navigation } from './navigation.svelte';
import { takeNext, type Wish } from './next-puzzle';
import { shapeLike } from './offer';
import { session } from './session.svelte';

export async function play(request: Request): Promise<void> {
  const outcome = await session.send(request);
  if (outcome.type === 'refused') messages.show(whyNot(outcome.reason, request));
  else if (outcome.type === 'opened') arrive(outcome, request);
  else navigation.showPlay();
  if (outcome.type === 'play_copied' && outcome.replaced) messages.show(t('position-replaced'));
}

/** Choosing a paused game is choosing to go on with it. */
async function goOn(request: Request): Promise<void> {
  await play(request);
  if (navigation.screen.name === 'play' && session.game?.paused) {
    await session.act({ type: 'pause', paused: false });
  }
}

function whyNot(reason: Refusal, request: Request): string {
  if (reason.type === 'nothing_to_fill' && 'position' in request) return t('editor-solved');
  switch (reason.type) {
    case 'improper':
    case 'nothing_to_fill':
    case 'no_such_daily':
    case 'no_such_game':
    case 'bad_clock':
      return t(`cannot-play-${reason.type}`);
    default:
      return t('cannot-play');
  }
}

export function playNew(): Promise<void> {
  return playMade(session.settings);
}

/** A new puzzle of the chosen size at another level, which is then the chosen one. */
export function playLevel(level: Level): Promise<void> {
  session.configure({ recipe: { ...session.settings.recipe, level }, stars: null });
  return playNew();
}

/** A newcomer's first puzzle, whatever kind was chosen last. */
export function playEasy(): Promise<void> {
  return playMade({
    recipe: { width: 6, height: 6, level: 'easy', bigger: false },
    shape: null,
    stars: 1,
  });
}

/** Plays a new puzzle of a duel's kind, or of the nearest that can be made. */
export function playRematch(kind: Category): Promise<void> {
  return playMade({ recipe: kind, shape: shapeLike(kind), stars: null });
}

async function playMade(wish: Wish): Promise<void> {
  const proper = await takeNext(wish);
  if (proper) await play({ type: 'play_new', proper });
  else messages.show(t('cannot-generate'));
}

/** Plays a new puzzle whose hints use what `topic` teaches, and nothing harder. */
export async function playNeeding(topic: Topic): Promise<void> {
  const { proper } = await jobs.run('learn', { type: 'puzzle', topic, seed: randomSeed() });
  if (proper) await play({ type: 'play_new', proper });
  else messages.show(t('cannot-generate'));
}

/** Plays a Daily, or shows its result if it is solved. */
export function openDaily(kind: DailyKind, date: string): Promise<void> {
  return goOn({ type: 'open_daily', kind, date });
}

export function playAgain(id: string): Promise<void> {
  return play({ type: 'play_again', id });
}

/** Whether a start leads straight to the board: not for an earlier Daily that was only glanced at. */
export async function isGameWaiting(): Promise<boolean> {
  const { game } = session;
  if (!game || game.finish || game.isVisit) return false;
  if (!game.daily || game.canUndo) return true;
  const { games, today } = (await session.ask({ type: 'overview' })).overview;
  return (
    games.some(({ id }) => id === game.id) || (game.daily === today.date && !isSolved(today.day))
  );
}

export function resume(id: string): Promise<void> {
  return goOn({ type: 'resume', id });
}

/** Plays a puzzle from a link, a file or the editor, or shows its result if it is solved. */
export function playBrought(proper: Proper, code: string | null): Promise<void> {
  return play({ type: 'open_brought', proper, code });
}

/** Goes on from a position that was copied from paper, with the help that is asked for. */
export async function playCopied(
  proper: Proper,
  position: Position,
  asks: typeof arrival.asks = 'hint',
): Promise<void> {
  await play({ type: 'play_copied', proper, position });
  arrival.asks = navigation.screen.name === 'play' ? asks : null;
}

/** A puzzle that cannot be played opens in the editor, which says what is wrong with it. */
export async function openFound(found: Exclude<Linked, { type: 'refused' }>): Promise<void> {
  const { puzzle } = found.type === 'proper' ? found.proper : found;
  if (
    found.type === 'proper' &&
    puzzle.givens.some((clue, cell) => !clue && !isHole(puzzle, cell))
  ) {
    await playBrought(found.proper, found.code);
  } else await enterEditor({ type: 'load', puzzle });
}

export async function openLink(link: string): Promise<void> {
  const { result } = await jobs.run('editor', { type: 'open_link', link });
  if (result.type === 'refused') messages.show(t(`import-link-${result.error.type}`));
  else await openFound(result);
}
