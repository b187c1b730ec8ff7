import { challengeOn } from './links';
import { button, expect, fill, knownPuzzle, tap } from './player';
import { arriveAsVeteran } from './veteran';
import { wordsIn } from './words';

/** Walks through the screens of a player with a past, and calls `visit(name)` on each. */
export async function tourOfRecords(page, language, visit) {
  const t = wordsIn(language);
  const press = (key, args) => tap(page, t(key, args));
  async function see(name, sign) {
    await sign.first().waitFor();
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await visit(name);
  }

  await arriveAsVeteran(page, t);
  await expect(button(page, t('new-puzzle'))).toBeInViewport({ ratio: 1 });
  await visit('home');
  await press('calendar');
  await press('month-previous');
  await see('calendar', page.getByText(t('month-complete')));
  await press('back');
  await press('menu-games');
  await see('games', button(page, t('delete-game')));
  await press('menu-record');
  await see('record', page.getByText(t('stats-techniques')));
  await press('history-more');
  await see('history', button(page, t('history-more')));
  // The Daily of 30 November, which took a hint and so has a key moment.
  await page.getByRole('listitem').getByRole('button').nth(5).tap();
  await see('result', page.getByRole('paragraph').getByRole('img'));
  await press('review');
  await see('replay', page.getByRole('slider'));
  await page
    .getByRole('group', { name: t('replay-moments') })
    .getByRole('button')
    .first()
    .tap();
  await see('moment', button(page, t('moment-try')));
  await press('moment-try');
  await visit('moment-trying');
  await press('practice-show');
  await see('moment-shown', button(page, t('editor-done')));
  await press('editor-done');
  await press('back');
  await press('share-result');
  await see('share-text', page.getByText(t('share-copied')));
  await page.getByLabel(t('share-picture'), { exact: true }).tap();
  await see('share-picture', page.getByAltText(t('share-picture-description')));
  await press('close');

  const puzzle = knownPuzzle(6, 'easy');
  await page.goto(`./#p=${challengeOn(puzzle, 600)}`);
  await fill(page, puzzle.open);
  await see('duel', button(page, t('duel-send')));
  await page.goto(`./#p=${challengeOn(puzzle, 1)}`);
  await see('duels', button(page, t('play-again')));
}
