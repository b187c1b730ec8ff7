// The second half of a double tap is meant for the control that took the first. Once that control
// has gone, changed or been covered, a shield the size of a fingertip takes the tap instead.

import type { Point } from './gestures';

/** Just over the time within which phones take two taps for a double one. */
const SHIELD_MS = 330;
/** How long after a press its effect may still arrive. */
const WATCH_MS = 1500;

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
    attributeFilter: ['open', 'aria-label'],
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

/** Asking what covers a control lays the page out, which a key in a fixed place is spared. */
export function shieldOnceChanged(control: Element, at: Point, mayBeCovered: boolean): void {
  const name = nameOf(control);
  const isCovered = (): boolean => !control.contains(document.elementFromPoint(at.x, at.y));
  stopWatching();
  const stop = onChange(() => {
    if (control.isConnected && nameOf(control) === name && !(mayBeCovered && isCovered())) return;
    stop();
    raiseShield(at);
  });
  stopWatching = stop;
  setTimeout(stop, WATCH_MS);
}
