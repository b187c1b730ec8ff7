import { unlessBlocked } from '../app/web-storage';
import type { Point } from '../touch/gestures';

const KEY = 'suguru-cameras';
/** How many games' cameras this device remembers. */
const REMEMBERED = 20;

interface Remembered {
  id: string;
  zoom: number;
  centre: Point | null;
  focus: boolean;
  zoomOutOfFocus: number;
}

const recall = (): Remembered[] =>
  unlessBlocked(() => JSON.parse(localStorage.getItem(KEY) ?? '[]')) ?? [];

/** How the player looks at one game's board. It suits this screen, so it is no part of a save. */
export class Camera implements Remembered {
  zoom = $state(1);
  centre = $state.raw<Point | null>(null);
  /** Whether the slider is out. */
  slider = $state(false);
  /** Focus gives the board the screen. */
  focus = $state(false);
  zoomOutOfFocus = 1;
  id: string;

  constructor(id: string) {
    this.id = id;
    Object.assign(
      this,
      recall().find((camera) => camera.id === id),
    );
  }

  remember(): void {
    const { id, zoom, centre, focus, zoomOutOfFocus } = this;
    const others = recall().filter((camera) => camera.id !== id);
    const own = zoom > 1 || focus ? [{ id, zoom, centre, focus, zoomOutOfFocus }] : [];
    const all = [...own, ...others].slice(0, REMEMBERED);
    unlessBlocked(() => localStorage.setItem(KEY, JSON.stringify(all)));
  }

  enterFocus(): void {
    this.zoomOutOfFocus = this.zoom;
    this.focus = true;
    this.slider = false;
  }

  leaveFocus(): void {
    if (this.focus) this.zoom = this.zoomOutOfFocus;
    this.focus = false;
  }

  fit(): void {
    this.slider = false;
    this.zoom = 1;
  }
}
