// The browser's engine in Node, for tests and benchmarks that need real answers.

import { readFileSync } from 'node:fs';
import { dailyPages } from '../ui/build/dailies.ts';
import { moduleFor } from '../ui/src/platform/browser/routes';
import * as game from '../wasm/pkg/suguru_wasm.js';
import * as extras from '../wasm/pkg/suguru_wasm_extras.js';
import * as print from '../wasm/pkg/suguru_wasm_print.js';

const compiled = (name) => readFileSync(new URL(`../wasm/pkg/${name}_bg.wasm`, import.meta.url));
game.initSync({ module: compiled('suguru_wasm') });
extras.initSync({ module: compiled('suguru_wasm_extras') });
print.initSync({ module: compiled('suguru_wasm_print') });

/** A job's output, from the module that runs it in the browser. */
export function runJob(area, job) {
  const module = { game, extras, print }[moduleFor({ area, job })];
  return JSON.parse(module.runJob(JSON.stringify({ area, job }))).output;
}

/** A session of these stored records, with all the Dailies at hand. */
export function sessionOf(records = []) {
  const session = new game.Session(JSON.stringify(records));
  dailyPages().forEach((bytes, page) => session.takeDailies(page, bytes));
  return session;
}

/** Starts a session without saves. The function it returns sends a request and gives the outcome. */
export function newSession() {
  const session = sessionOf();
  const now = { tickMs: 0, epochMs: 0, utcOffsetMinutes: 0 };
  return (request) =>
    JSON.parse(session.handle(JSON.stringify({ request, now, attending: false }))).outcome;
}

/** A session whose clocks the caller moves. `send` gives the whole reply. */
export function newTimedSession() {
  const session = sessionOf();
  const now = { tickMs: 0, epochMs: 0, utcOffsetMinutes: 0 };
  return {
    setClock: (epochMs) => (now.epochMs = epochMs),
    wait(ms) {
      now.tickMs += Math.round(ms);
      now.epochMs += Math.round(ms);
    },
    send: (request) =>
      JSON.parse(session.handle(JSON.stringify({ request, now, attending: true }))),
  };
}

/** Takes a hint as the UI does: the job, and then its move handed in. */
export function takeHint({ send }) {
  const { job } = send({ type: 'act', action: { type: 'hint' } }).outcome.feedback;
  const { advised } = runJob('play', job).advice;
  if (advised) send({ type: 'act', action: { type: 'offer_move', advised } });
}
