import { execFileSync } from 'node:child_process';
import {
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { released, releasedBoard } from '../released';
import { emptyCells } from './support/player';
import { expect, generated, test } from './support/profile';
import { boardIn } from './support/stored';

const KILLS = Number(process.env.SUGURU_KILLS ?? 5);

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

/** Waits until both copies of the game show this board. A move is shown before it is stored. */
function untilStored(profile, board) {
  return expect(() => {
    const games = Object.entries(filesIn(profile.saves)).filter(([name]) =>
      name.startsWith('game-'),
    );
    const [[name, main], [, spare]] = games;
    const key = name.replace('.json', '');
    expect([JSON.parse(main).record, spare].map((text) => boardIn(key, text))).toEqual([
      board,
      board,
    ]);
  }).toPass({ intervals: [20], timeout: 15_000 });
}

/** A profile whose app was killed three moves into a game. */
async function interrupted(newProfile) {
  const { link, solution } = generated(6);
  const profile = newProfile();
  const player = await profile.start(link);
  await player.fill(solution, 2);
  const board = await player.fill(solution, 1);
  await untilStored(profile, board);
  await player.kill();
  const name = readdirSync(profile.saves).find((file) => /^game-.*\.json$/.test(file));
  return { profile, board, solution, storeFile: join(profile.saves, name) };
}

test(`${KILLS} kills in mid-move lose at most the move in flight`, async ({ newProfile }) => {
  test.setTimeout(60_000 + KILLS * 30_000);
  const { link, givens, solution } = generated(15, 'expert');
  const profile = newProfile();
  let player = await profile.start(link);
  let [board, previous, landed] = [givens, givens, 0];

  for (let kill = 0; kill < KILLS; kill++) {
    previous = board;
    board = await player.fill(solution, 1);
    await untilStored(profile, board);
    const [cell] = emptyCells(board);
    const started = performance.now();
    await player.select(cell);
    const clickMs = performance.now() - started;
    const press = await player.aimAt(solution[cell]);
    // Anywhere from before the click arrives until after the move is stored.
    const moment = ((kill + 0.5) / KILLS) * 1.5 * clickMs;
    await Promise.allSettled([press(), sleep(moment).then(player.kill)]);

    player = await profile.start();
    const found = await player.board();
    expect([board, board.with(cell, solution[cell])]).toContainEqual(found);
    expect(await player.text()).not.toContain('beyond repair');
    if (found[cell]) [previous, board, landed] = [board, found, landed + 1];
  }
  console.log(`The move in flight survived ${landed} of ${KILLS} kills.`);

  await player.press('Undo');
  await player.seesBoard(previous);
});

test('a torn store file is set aside, and the spare copy takes over', async ({ newProfile }) => {
  const { profile, board, storeFile } = await interrupted(newProfile);
  const torn = readFileSync(storeFile, 'utf8').slice(0, 100);
  writeFileSync(storeFile, torn);

  let player = await profile.start();
  await player.sees('its last good copy is in use');
  await player.seesBoard(board);
  expect(Object.values(filesIn(profile.setAside))).toEqual([torn]);

  player = await profile.start();
  await player.seesBoard(board);
  expect(await player.text()).not.toContain('damaged');
});

test('a refused write is shown, play goes on, and saving catches up', async ({ newProfile }) => {
  const { profile, solution } = await interrupted(newProfile);
  let player = await profile.start();
  await player.press('Pause');
  await player.aimAt('Resume');
  // A file in the folder's place refuses even root, whom permissions do not stop.
  renameSync(profile.saves, `${profile.saves}-away`);
  writeFileSync(profile.saves, '');
  await player.press('Resume');
  await player.fill(solution, 2);
  await player.sees('not being saved');

  rmSync(profile.saves);
  renameSync(`${profile.saves}-away`, profile.saves);
  const board = await player.fill(solution, 1);
  await expect.poll(player.text).not.toContain('not being saved');
  await untilStored(profile, board);
  player = await profile.start();
  await player.seesBoard(board);
});

test('moves show while the disk hangs, and are stored when it answers', async ({ newProfile }) => {
  const { profile, solution, storeFile } = await interrupted(newProfile);
  const player = await profile.start();
  await player.board();
  // Writing to a pipe blocks until somebody reads it.
  const [pipe, link] = [join(profile.home, 'pipe'), join(profile.home, 'link')];
  execFileSync('mkfifo', [pipe]);
  linkSync(pipe, link);
  renameSync(link, storeFile);
  const board = await player.fill(solution, 3);

  rmSync(storeFile);
  expect(await readFile(pipe, 'utf8')).toContain('record');
  await untilStored(profile, board);
});

test('the saves of a newer version are never overwritten', async ({ newProfile }) => {
  const { profile, storeFile } = await interrupted(newProfile);
  writeFileSync(storeFile, JSON.stringify({ record: '{"version":999,"data":"unknown"}' }));
  const before = filesIn(profile.saves);

  const { link, solution } = generated(6);
  const player = await profile.start(link);
  await player.sees('newer version');
  await player.fill(solution, 2);
  expect(filesIn(profile.saves)).toEqual(before);
});

test('the files and a link of the first release open whole', async ({ newProfile }) => {
  const profile = newProfile();
  mkdirSync(profile.saves, { recursive: true });
  for (const [key, record] of Object.entries(released.records)) {
    writeFileSync(join(profile.saves, `${key}.json`), JSON.stringify({ record }, null, 2));
    writeFileSync(join(profile.saves, `${key}.spare`), record);
  }
  const player = await profile.start();
  await player.press('My games');
  await player.sees('Games in progress (2)');
  await player.press('Today');
  await player.press('Continue');
  await player.seesBoard(releasedBoard);
  expect(await player.text()).not.toContain('damaged');

  const friend = await newProfile().start(`suguru://p/${released.links.code}`);
  await friend.seesBoard(released.links.puzzle.givens);
});
