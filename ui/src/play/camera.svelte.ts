import type { Point } from '../touch/gestures';

/** How the player looks at the board. */
export class Camera {
  zoom = $state(1);
  centre = $state.raw<Point | null>(null);
  /** Whether the slider is out. */
  slider = $state(false);
  /** Focus gives the board the screen. */
  focus = $state(false);

  #zoomOutOfFocus = 1;

  enterFocus(): void {
    this.#zoomOutOfFocus = this.zoom;
    this.focus = true;
    this.slider = false;
  }

  leaveFocus(): void {
    if (this.focus) this.zoom = this.#zoomOutOfFocus;
    this.focus = false;
  }

  /** The one button that offers the slider, and fits a zoomed board again. */
  zoomOrFit(): void {
    this.slider = this.zoom === 1 && !this.slider;
    this.zoom = 1;
  }
}
