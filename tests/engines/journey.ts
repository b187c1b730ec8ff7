import { expect } from '@playwright/test';

const regions = (labels) => labels.map((label) => label.match(/region .*/)[0]);

/**
 * The main journey, the same in every browser engine and in the real app. `newProfile()` gives a
 * device on which the game has never run, and `judge(link)` a puzzle's `level` and `solution`.
 */
export async function shareAndSolveAnExpert(newProfile, judge) {
  const profile = await newProfile();
  let player = await profile.start();
  await player.press('Size and level');
  // WebDriver cannot run a script before the page's own, so only a constant gives one puzzle always.
  await player.evaluate(() => void (Math.random = () => 0.5));
  for (const choice of ['6×6', 'Expert', 'Start']) await player.press(choice);
  const clues = await player.board();
  expect(clues).toHaveLength(36);
  const layout = regions(await player.labels());

  for (const name of ['More', 'Share']) await player.press(name);
  await player.sees('Link copied');
  const link = await player.copied();
  const { level, solution } = judge(link);
  expect(level).toBe('expert');
  const begun = await player.fill(solution, 3);
  await player.reload();
  await player.seesBoard(begun);

  player = await (await newProfile()).start(link);
  await player.seesBoard(clues);
  expect(regions(await player.labels())).toEqual(layout);
  await player.fill(solution, 2);
  const unhinted = await player.labels();
  for (const stage of ['Hint', 'Show why', 'Apply']) await player.press(stage);
  await expect.poll(player.labels).not.toEqual(unhinted);
  const hinted = await player.labels();

  await player.reload();
  await expect.poll(player.labels).toEqual(hinted);
  await player.fill(solution);
  await player.sees('Solved');
}
