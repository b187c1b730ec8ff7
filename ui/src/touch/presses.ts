// One touch is one action: every press of every control passes through here.
//
// A touch belongs to the control that was under the finger when it went down, and presses that
// control at most once. Components only listen for `click`.

import type { Attachment } from 'svelte/attachments';
import { HOLD_MS } from './gestures';
import { nameOf, shieldOnceChanged } from './shield';

/** A click this soon after a finger lifts belongs to it; a screen reader's click comes alone. */
const CLICK_ECHO_MS = 700;
/** How far a finger may slide on a key, in pixels, and still press it. */
const KEY_SLOP = 20;

interface Touch {
  control: HTMLElement | null;
  name: string;
  x: number;
  y: number;
  /** It has acted already, or must never act. */
  spent: boolean;
  /** Another finger was down meanwhile, so the browser will send no click. */
  overlapped: boolean;
  holdTimer?: number;
}

const touches = new Map<number, Touch>();
const holds = new WeakMap<Element, () => void>();
let lifted: { touch: Touch; at: number } | null = null;

/** Gives a control a second action, for a finger that stays on it. */
export function onHold(action: () => void): Attachment {
  return (control) => {
    holds.set(control, action);
    return () => holds.delete(control);
  };
}

function controlOf(target: EventTarget | null): HTMLElement | null {
  if (!(target instanceof Element)) return null;
  return target.closest('label') ?? target.closest<HTMLElement>('button, a, input, dialog');
}

/** A key acts as the finger lifts, which is sooner than the browser's click. */
const isKey = (control: Element | null): boolean => control?.matches('[data-key]') ?? false;

function isUnchanged({ control, name }: Touch): boolean {
  return control !== null && control.isConnected && nameOf(control) === name;
}

function down(event: PointerEvent): void {
  if (event.button !== 0) return;
  // A finger whose lift was never reported must not count as still down.
  if (event.isPrimary) touches.clear();
  const control = controlOf(event.target);
  const touch: Touch = {
    control,
    name: control ? nameOf(control) : '',
    x: event.clientX,
    y: event.clientY,
    // A surface, such as a board, reads its touches itself.
    spent: (event.target as Element).closest('[data-surface]') !== null,
    overlapped: touches.size > 0,
  };
  touches.forEach((other) => (other.overlapped = true));
  touches.set(event.pointerId, touch);
  if (control && holds.has(control) && !control.matches(':disabled')) {
    touch.holdTimer = window.setTimeout(() => {
      if (!touch.spent && isUnchanged(touch)) holds.get(control)?.();
      touch.spent = true;
    }, HOLD_MS);
  }
}

function move({ pointerId, clientX, clientY }: PointerEvent): void {
  const touch = touches.get(pointerId);
  if (!touch || !(isKey(touch.control) || touch.overlapped)) return;
  if (Math.hypot(clientX - touch.x, clientY - touch.y) > KEY_SLOP) touch.spent = true;
}

function up(event: PointerEvent): void {
  const touch = touches.get(event.pointerId);
  if (!touch) return;
  touches.delete(event.pointerId);
  clearTimeout(touch.holdTimer);
  lifted = { touch, at: event.timeStamp };
  const { control } = touch;
  if (event.type === 'pointercancel' || !control || touch.spent) return;
  if (!isKey(control) && !(touch.overlapped && control.matches('button'))) return;
  touch.spent = true;
  if (!isUnchanged(touch)) return;
  shieldOnceChanged(control, touch, !isKey(control));
  control.click();
}

/** Spares the browser the search for a target, the mouse events and a frame that all lead nowhere. */
function end(event: TouchEvent): void {
  if (lifted?.touch.spent && event.cancelable) event.preventDefault();
}

function click(event: MouseEvent): void {
  if (!lifted || event.detail === 0 || event.timeStamp - lifted.at > CLICK_ECHO_MS) return;
  const { touch } = lifted;
  const control = controlOf(event.target);
  // A finger that went down beside a control is moved onto it by the browser.
  const isOwn = touch.control === null || (control === touch.control && isUnchanged(touch));
  if (touch.spent || !isOwn) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control) shieldOnceChanged(control, touch, true);
}

/** Starts to watch the page's touches, and returns the way to stop. */
export function watchPresses(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', down, options);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', up, options);
  addEventListener('pointercancel', up, options);
  addEventListener('touchend', end, options);
  addEventListener('click', click, options);
  addEventListener(
    'contextmenu',
    (event) => touches.size > 0 && isKey(controlOf(event.target)) && event.preventDefault(),
    options,
  );
  return () => listening.abort();
}
