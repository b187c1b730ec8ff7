import { sessionOf } from '../../engine';

/** The board of a stored game. It follows from a journal, which only the engine can read. */
export function boardIn(key: string, text: string): number[] | undefined {
  const session = sessionOf([{ key, main: text, spare: text }]);
  const now = { tickMs: 0, epochMs: 0, utcOffsetMinutes: 0 };
  const call = { request: { type: 'tick' }, now, attending: false };
  return JSON.parse(session.handle(JSON.stringify(call))).game?.numbers;
}
