import { button, cell, tap } from './player';
import { wordsIn } from './words';

/** Walks through the course, the first lesson and the stages of a technique's lesson. */
export async function tourOfLearn(page, language, visit) {
  const t = wordsIn(language);
  const press = (key) => tap(page, t(key));
  const open = (lesson) => page.getByText(t(`technique-${lesson}`), { exact: true }).tap();

  await page.goto('./');
  await press('menu-learn');
  await page.getByText(t('course-start')).waitFor();
  await visit('course');
  await press('rules');
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await visit('rules');
  await press('close');
  await open('rules');
  await button(page, 1).waitFor();
  await visit('rules-ask');
  await tap(page, 2);
  await visit('rules-clash');
  for (let tries = 0; !(await button(page, t('next-lesson')).isVisible()); tries++) {
    const keys = page.getByRole('group', { name: t('number-pad') }).locator('button:enabled');
    await keys.nth(tries % (await keys.count())).tap();
  }
  await visit('rules-done');
  await press('back');

  await open('twins');
  await button(page, t('practice-start')).waitFor();
  await visit('example');
  await press('practice-start');
  await press('hint');
  await cell(page, await page.locator('[data-value=""]').first().getAttribute('data-cell')).tap();
  await visit('asked');
  await tap(page, 1);
  await page
    .locator('.miss')
    .or(button(page, t('practice-next')))
    .waitFor();
  await visit('answered');
  await press('back');
  await open('what_if');
  await press('step-next');
  await visit('example-what-if');
}
