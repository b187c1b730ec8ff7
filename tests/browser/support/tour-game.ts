import {
  button,
  cell,
  expect,
  fill,
  knownPuzzle,
  openPuzzle,
  supposingPuzzle,
  tap,
  write,
} from './player';
import { wordsIn } from './words';

/** Walks through every screen and sheet of play, and calls `visit(name)` on each. */
export async function tourOfGame(page, language, visit) {
  const t = wordsIn(language);
  const press = (key, args) => tap(page, t(key, args));
  async function sheet(name) {
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await visit(name);
    await press('close');
  }

  await page.goto('./');
  await button(page, t('calendar')).waitFor();
  await visit('first-launch');
  await press('add-puzzle');
  await sheet('add-puzzle');
  await page.getByRole('button', { name: t('choose-kind') }).tap();
  await sheet('new-puzzle');

  const large = knownPuzzle(15, 'expert');
  await openPuzzle(page, large);
  await press('auto-notes');
  await fill(page, large.open.slice(40, 43));
  await press('zoom');
  await visit('large');
  await press('focus');
  await visit('focus');
  await press('focus-leave');

  const puzzle = supposingPuzzle();
  const roomy = puzzle.open.findLast(({ regionSize }) => regionSize === 5);
  await openPuzzle(page, puzzle);
  await write(page, roomy.name, (roomy.answer % 5) + 1);
  await press('check');
  await button(page, t('why-wrong')).waitFor();
  await visit('mistake');
  await press('why-wrong');
  await page.getByRole('region', { name: t('explanation') }).waitFor();
  await visit('why-wrong');
  await page.getByRole('region').getByRole('button').last().tap();
  const seen = new Set();
  while (!seen.has('what_if')) {
    await press('hint');
    await button(page, t('show-reason')).waitFor();
    const title = await page.getByRole('region').getByRole('heading').textContent();
    const technique = ['hidden_single', 'touches_every_spot', 'number_chain', 'what_if'].find(
      (id) => title === t(`technique-${id}`) && !seen.has(id),
    );
    if (technique === 'what_if') await visit('hint-look');
    await press('show-reason');
    if (technique) await visit(`hint-${technique}`);
    seen.add(technique);
    await press('apply');
  }
  await cell(page, roomy.name).tap();
  await press('notes');
  await visit('notes');
  await press('notes');
  await press('what-if');
  const empty = await page
    .locator('[data-value=""]')
    .evaluateAll((all) => all.map((c) => c.dataset.cell));
  for (const name of empty.slice(0, 3)) await write(page, name, 1);
  await visit('what-if');
  await press('discard');
  await press('more');
  await press('share');
  await press('more-ways');
  await page.getByRole('img', { name: t('qr-code') }).waitFor();
  await sheet('share');
  await press('more');
  await sheet('menu');
  await press('pause');
  await button(page, t('resume')).waitFor();
  await visit('paused');

  const small = knownPuzzle(6, 'easy');
  await openPuzzle(page, small);
  await fill(page, small.open);
  await button(page, t('review')).waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await visit('finish');

  await press('back');
  for (const [name, opener, sign] of [
    ['calendar', t('calendar'), button(page, t('month-next'))],
    ['settings', t('settings'), page.getByText(t('backup-explanation'))],
  ]) {
    await tap(page, opener);
    await sign.waitFor();
    await visit(name);
    await press('back');
  }
  await button(page, t('calendar')).waitFor();
  await visit('home');
}
