import { digitOfKey } from '../play/keyboard';
import type { Drafting } from './drafting.svelte';

/** What a key does in the editor, if anything. The arrows, Enter and Space belong to the board. */
export function commandFor(event: KeyboardEvent, drafting: Drafting): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return undefined;
    return () => drafting.edit({ type: key === 'y' || event.shiftKey ? 'redo' : 'undo' });
  }
  const digit = digitOfKey(event);
  if (digit) return () => drafting.write(digit);
  const commands: Record<string, (() => unknown) | undefined> = {
    d: () => drafting.togglePicking(),
    x: () => drafting.toggleCutting(),
    c: () => drafting.toggleCompleting(),
    m: () => (drafting.writesOwn = !drafting.writesOwn),
    r: () => drafting.listRegion(),
    delete: () => drafting.write(null),
    backspace: () => drafting.write(null),
    escape: () => drafting.putToolsAway(),
  };
  return commands[key];
}
