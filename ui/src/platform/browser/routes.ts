import type { Job } from '../../generated/api';

export type ModuleName = 'game' | 'extras' | 'print' | 'scan';

type Routes = {
  [Area in Job['area']]: { rest: ModuleName } & {
    [Type in Extract<Job, { area: Area }>['job']['type']]?: ModuleName;
  };
};

/** The WebAssembly module of each job. `game`, the first download, has only what leads to a board. */
const ROUTES: Routes = {
  play: { generate: 'game', rest: 'extras' },
  editor: { open_link: 'game', rest: 'extras' },
  print: { qr: 'extras', rest: 'print' },
  learn: { rest: 'extras' },
  lab: { rest: 'extras' },
  results: { rest: 'extras' },
  review: { rest: 'extras' },
  coach: { rest: 'extras' },
  scan: { rest: 'scan' },
};

export function moduleFor({ area, job }: Job): ModuleName {
  const routes: Partial<Record<string, ModuleName>> = ROUTES[area];
  return routes[job.type] ?? ROUTES[area].rest;
}
