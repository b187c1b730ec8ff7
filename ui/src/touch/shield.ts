// The second half of a double tap is meant for the control that took the first. Once that control
// has gone, changed or been covered, a shield the size of a fingertip takes the tap instead.
// A control with `data-once` is never meant twice in a row, and is shielded at once.

import type { Point } from './gestures';

/** Phones take two taps within 300 ms for a double one, but an unhurried thumb needs longer. */
const SHIELD_MS = 500;
/** How long after a press its effect may still arrive. */
const WATCH_MS = 1500;

const STATES = ['aria-pressed', 'aria-expanded'];

let stopWatching = (): void => {};

export function nameOf(control: Element): string {
  return control.matches('dialog') ? '' : (control.ariaLabel ?? control.textContent);
}

/** An empty animation times it, because unlike a timer that cannot end before the page has drawn. */
function after(ms: number, action: () => void): void {
  const clock = new Animation(new KeyframeEffect(null, null, ms));
  clock.onfinish = action;
  clock.play();
}

function onChange(changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open', 'aria-label', ...STATES],
  });
  return () => observer.disconnect();
}

function raiseShield({ x, y }: Point): void {
  const shield = document.createElement('div');
  shield.className = 'shield';
  shield.dataset.surface = '';
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  // With a listener of its own, the browser does not move the tap to a control nearby.
  shield.onclick = shield.onmousedown = (event) => event.preventDefault();
  // Outside a modal dialog nothing can be touched, so the shield follows the top one.
  const follow = (): void => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (shield.parentNode !== top) top.append(shield);
  };
  follow();
  const stopFollowing = onChange(follow);
  after(SHIELD_MS, () => {
    stopFollowing();
    shield.remove();
  });
}

/** A key is shielded only when it goes: it toggles quickly, and asking what covers it costs a layout. */
export function shieldOnceChanged(control: Element, at: Point, isButton: boolean): void {
  const stateOf = (): string => STATES.map((state) => control.getAttribute(state)).join();
  const [name, state] = [nameOf(control), stateOf()];
  const isCovered = (): boolean => !control.contains(document.elementFromPoint(at.x, at.y));
  stopWatching();
  if (control.matches('[data-once]')) raiseShield(at);
  const stop = onChange(() => {
    const isGone = !control.isConnected || nameOf(control) !== name;
    if (!isGone && !(isButton && (stateOf() !== state || isCovered()))) return;
    stop();
    raiseShield(at);
  });
  stopWatching = stop;
  setTimeout(stop, WATCH_MS);
}
