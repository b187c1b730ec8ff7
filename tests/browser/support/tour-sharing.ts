import type { Locator, Page } from '@playwright/test';
import { challengeOn } from './links';
import { button, fill, knownPuzzle, openPuzzle, tap } from './player';
import { wordsIn } from './words';

/** Walks through asking a friend, challenges and the tallies, and calls `visit(name)` on each. */
export async function tourOfSharing(
  page: Page,
  language: string,
  visit: (name: string) => unknown,
) {
  const t = wordsIn(language);
  const press = (key: string) => tap(page, t(key));
  async function see(name: string, sign: Locator) {
    await sign.first().waitFor();
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await visit(name);
  }
  async function takeLink(name: string) {
    await see(name, page.getByRole('img', { name: t('qr-code') }));
    const text = await page.getByText(/#p=/).textContent();
    await press('close');
    return text!.split(/\s/).at(-1)!;
  }

  const puzzle = knownPuzzle(6, 'easy');
  await openPuzzle(page, puzzle);
  await fill(page, puzzle.open.slice(0, 2));
  await press('more');
  await press('continue-elsewhere');
  await takeLink('continue');
  await press('more');
  await press('ask-friend');
  const question = await takeLink('ask');
  await fill(page, puzzle.open.slice(2, 3));
  await page.goto(question);
  await see('spoiler', button(page, t('spoiler-show')));
  await press('spoiler-show');
  await see('visit', button(page, t('answer-send')));
  await fill(page, puzzle.open.slice(2, 5));
  await press('answer-send');
  await page.goto(await takeLink('send-back'));
  await see('answer', button(page, t('answer-take')));
  await press('answer-take');

  const name = 'Maximiliane Oberhausener';
  await page.goto(`./#p=${challengeOn(puzzle, 600, { name })}`);
  await see('to-beat', page.getByText(name));
  await fill(page, puzzle.open.slice(5));
  await see('duel', button(page, t('duel-send')));
  await press('duel-send');
  await takeLink('reply');
  await page.goto(`./#p=${challengeOn(puzzle, 9, { name: 'Bo', sender: 2, isReply: true })}`);
  await see('replied', button(page, t('rematch')));

  await page.goto('about:blank');
  await page.goto('./');
  await press('menu-record');
  const friend = page.getByRole('button', { name });
  await friend.scrollIntoViewIfNeeded();
  await see('friends', friend);
  await friend.tap();
  await see('friend', button(page, t('rematch')));
  await press('friend-merge');
  await see('merge', page.getByText(t('friend-is-me')));
}
