export interface Point {
  x: number;
  y: number;
}

/** A one-finger drag. It is cancelled when a second finger lands. */
export interface Drag {
  move(to: Point, from: Point): void;
  end?(): void;
  cancel?(): void;
}

/** `adding` is a mouse's tap or drag with Shift or Ctrl. */
export interface Gestures {
  tap(target: Element, adding: boolean, byFinger: boolean): void;
  drag(start: Point, adding: boolean): Drag;
  /** A finger has stayed in one place. Without a drag in return, it is still a tap. */
  hold(start: Point): Drag | undefined;
  /** Two fingers have spread by `scale` since they landed, while their middle moved. */
  pinch(scale: number, from: Point, to: Point): void;
  pinchEnd(): void;
}

/** How far a finger may roll, in pixels, and still be a tap. */
const TAP_SLOP = 16;
export const HOLD_MS = 400;
/** Fingers that land closer together in time than this mean to pinch; two thumbs take turns. */
const TOGETHER_MS = 60;
/** Thumbs that take turns are both down for less than this, and hardly move meanwhile. */
const OVERLAP_MS = 80;
const OVERLAP_SLOP = 3;

interface Finger {
  start: Point;
  at: Point;
  landed: number;
  /** What it taps if it lifts now. */
  target: Element | null;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

const isAdding = (event: MouseEvent): boolean => event.shiftKey || event.ctrlKey || event.metaKey;
const isFinger = (event: PointerEvent): boolean => event.pointerType !== 'mouse';

/**
 * Tells taps from drags, holds and pinches on an element with `data-surface`. There is no double
 * tap, so a tap never waits.
 */
export function recognise(element: HTMLElement, gestures: Gestures): () => void {
  const fingers = new Map<number, Finger>();
  let drag: Drag | undefined;
  let pinch: { spread: number; from: Point; moved: boolean } | undefined;
  let holdTimer: number | undefined;

  const cancelTaps = (): void => fingers.forEach((finger) => (finger.target = null));

  function down(event: PointerEvent): void {
    if (event.button !== 0) return;
    const at = { x: event.clientX, y: event.clientY };
    const finger = { start: at, at, landed: event.timeStamp, target: event.target as Element };
    fingers.set(event.pointerId, finger);
    // A finger is captured by itself.
    if (!isFinger(event)) element.setPointerCapture(event.pointerId);
    clearTimeout(holdTimer);
    const [first, second] = fingers.values();
    if (first && second) {
      if (!first.target || finger.landed - first.landed < TOGETHER_MS) cancelTaps();
      drag?.cancel?.();
      drag = undefined;
      const from = middle(first.at, second.at);
      pinch ??= { spread: distance(first.at, second.at), from, moved: false };
    } else {
      holdTimer = window.setTimeout(() => {
        drag = gestures.hold(at);
        if (drag) cancelTaps();
      }, HOLD_MS);
    }
  }

  function move(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    let from = finger.at;
    finger.at = { x: event.clientX, y: event.clientY };
    if (finger.target) {
      if (distance(finger.start, finger.at) <= (pinch ? OVERLAP_SLOP : TAP_SLOP)) return;
      cancelTaps();
      clearTimeout(holdTimer);
      from = finger.start;
      if (!pinch) drag = gestures.drag(from, isAdding(event));
    }
    const [first, second] = fingers.values();
    if (pinch && first && second) {
      pinch.moved = true;
      const scale = distance(first.at, second.at) / Math.max(pinch.spread, 1);
      gestures.pinch(scale, pinch.from, middle(first.at, second.at));
    }
    drag?.move(finger.at, from);
  }

  function up(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    // Thumbs that take turns lift in the order in which they landed.
    const [first, second] = fingers.values();
    if (first !== finger || (second && event.timeStamp - second.landed > OVERLAP_MS)) cancelTaps();
    fingers.delete(event.pointerId);
    clearTimeout(holdTimer);
    if (pinch?.moved) gestures.pinchEnd();
    if (event.type === 'pointercancel') drag?.cancel?.();
    else if (finger.target) gestures.tap(finger.target, isAdding(event), isFinger(event));
    else drag?.end?.();
    drag = pinch = undefined;
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  element.addEventListener('pointerdown', down, options);
  element.addEventListener('pointermove', move, options);
  element.addEventListener('pointerup', up, options);
  element.addEventListener('pointercancel', up, options);
  // Only a screen reader's click gets this far.
  element.addEventListener(
    'click',
    ({ target }) => gestures.tap(target as Element, false, false),
    options,
  );
  // Focus selects, and the start of a drag must not. A quick drag, left alone, starts an unseen
  // fling in Chromium, which swallows the next click; and a hold opens a menu.
  for (const type of ['mousedown', 'touchmove', 'contextmenu']) {
    element.addEventListener(type, (event) => event.preventDefault(), options);
  }
  return () => {
    clearTimeout(holdTimer);
    listening.abort();
  };
}
