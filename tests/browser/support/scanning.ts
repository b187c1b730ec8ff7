import { addPuzzle } from './home';
import { expect, numbers, relaunch } from './player';

export async function openScan(page) {
  await relaunch(page);
  await addPuzzle(page, 'scan');
}

export const expectBoard = (page, { givens }) => expect.poll(() => numbers(page)).toEqual(givens);
