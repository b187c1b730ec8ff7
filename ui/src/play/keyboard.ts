import { session } from '../app/session.svelte';
import type { Controls } from './controls.svelte';

/** Read by physical key, because AZERTY types its digits with Shift. */
export function digitOfKey({ code }: KeyboardEvent): number | null {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) : null;
}

/** The plain keys, in the order in which the list of keys shows them, each with its message. */
export const LETTERS: Record<string, { label: string; run(controls: Controls): unknown }> = {
  n: { label: 'notes', run: (controls) => controls.toggleNotes() },
  a: { label: 'auto-notes', run: (controls) => controls.use('auto-notes') },
  h: { label: 'hint', run: (controls) => controls.hint() },
  c: { label: 'check', run: (controls) => controls.use('check') },
  w: {
    label: 'key-what-if',
    run: (controls) => controls.use(session.game?.whatIf ? 'discard' : 'what-if'),
  },
  k: { label: 'key-keep', run: (controls) => controls.move({ type: 'keep' }) },
  p: { label: 'pause', run: (controls) => controls.togglePause() },
  r: { label: 'list-region', run: (controls) => controls.listRegion() },
  '?': { label: 'keys', run: (controls) => (controls.sheet = 'keys') },
};

/** What a key does in play, if anything. The arrows belong to the board. */
export function commandFor(event: KeyboardEvent, controls: Controls): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  const digit = digitOfKey(event);
  if (event.altKey) return digit ? () => controls.colour(digit) : undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return undefined;
    return () => controls.move({ type: key === 'y' || event.shiftKey ? 'redo' : 'undo' });
  }
  if (digit) return () => controls.write(digit, controls.notesMode !== event.shiftKey);
  if (key === 'delete' || key === 'backspace') return () => controls.erase();
  if (key === 'escape') return () => controls.escape();

  // On a button that the keyboard has reached, Enter presses that button.
  const onButton = (event.target as Element).matches('button:focus-visible');
  if (key === 'enter' && controls.hinting.open && !onButton) {
    return () => controls.hinting.finish('apply_hint');
  }
  const letter = LETTERS[key];
  return letter && (() => letter.run(controls));
}
