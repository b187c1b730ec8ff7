import { digitBit, digitsOf } from './geometry';
import { shownNumber, type Look } from './look';
import type { Tint } from './marks';
import type { NoteLayout } from './note-layout';

/** A cell's side in the pen's units: so large that no browser's minimum font size applies. */
export const SIDE = 200;

const MIDDLE = SIDE / 2;

const GROUNDS: Record<Tint, string> = {
  near: 'light-near',
  region: 'light-region',
  same: 'light-same',
  cause: 'cell-cause',
  target: 'cell-same',
  dead: 'cell',
};

/** Draws one cell's number, notes and marks, in the colours of the theme. */
export class Pen {
  readonly #context: CanvasRenderingContext2D;
  readonly #layout: NoteLayout;
  /** One pixel of the screen. */
  readonly #pixel: number;
  readonly #style: CSSStyleDeclaration;
  readonly #family: string;
  readonly #colours: Record<string, string> = {};
  #font = '';

  constructor(context: CanvasRenderingContext2D, layout: NoteLayout, cellPixels: number) {
    this.#context = context;
    this.#layout = layout;
    this.#pixel = SIDE / cellPixels;
    this.#style = getComputedStyle(context.canvas);
    this.#family = this.#style.fontFamily;
    context.textAlign = 'center';
  }

  draw(look: Look): void {
    const { tint, mistake } = look.mark;
    const number = shownNumber(look);
    if (tint) this.#tint(tint);
    if (mistake) this.#mistake();
    if (number > 0) this.#number(number, look);
    else for (const digit of digitsOf(look.notes)) this.#note(digit, look);
  }

  #tint(tint: Tint): void {
    const [context, pixel] = [this.#context, this.#pixel];
    context.fillStyle = this.#colour(GROUNDS[tint]);
    context.fillRect(0, 0, SIDE, SIDE);
    context.beginPath();
    if (tint === 'dead') {
      for (let at = SIDE / 6; at < 2 * SIDE; at += SIDE / 3) {
        const [near, far] = [Math.max(at - SIDE, 0), Math.min(at, SIDE)];
        context.moveTo(near + pixel, far - pixel);
        context.lineTo(far - pixel, near + pixel);
      }
      this.#stroke('hatch', 2.5);
    } else if (tint === 'target' || tint === 'cause') {
      context.roundRect(3 * pixel, 3 * pixel, SIDE - 6 * pixel, SIDE - 6 * pixel, 2 * pixel);
      this.#stroke(tint === 'target' ? 'accent' : 'cause', 2, tint === 'cause');
    }
  }

  /** The folded corner shows a mistake to someone who cannot see its colour. */
  #mistake(): void {
    const context = this.#context;
    this.#circle(MIDDLE, MIDDLE, 0.4 * SIDE);
    this.#fill('cell-mistake');
    context.beginPath();
    context.moveTo(0.7 * SIDE, 0);
    context.lineTo(SIDE, 0);
    context.lineTo(SIDE, 0.3 * SIDE);
    this.#fill('error');
  }

  #number(number: number, { clue, mark, number: own }: Look): void {
    const colour = mark.mistake ? 'error' : clue ? 'ink' : 'entry';
    if (!mark.trial && number === own) {
      return this.#text(number, MIDDLE, MIDDLE, 0.6, clue ? 800 : 450, colour);
    }
    const supposed = mark.trial === 'supposed';
    this.#circle(MIDDLE, MIDDLE, 0.36 * SIDE);
    if (supposed) this.#fill('accent');
    else this.#stroke(colour, 1.5, true);
    this.#text(number, MIDDLE, MIDDLE, 0.51, supposed ? 700 : 450, supposed ? 'on-accent' : colour);
  }

  #note(digit: number, { mark: { crossed = 0, stressed = 0 } }: Look): void {
    const { fontSize } = this.#layout;
    const place = this.#layout.place(digit);
    const [x, y] = [place.x * SIDE, place.y * SIDE];
    if (crossed & digitBit(digit)) {
      const radius = 0.55 * fontSize * SIDE;
      this.#text(digit, x, y, fontSize, 700, 'error');
      this.#circle(x, y, radius);
      this.#context.moveTo(x - 0.7 * radius, y + 0.7 * radius);
      this.#context.lineTo(x + 0.7 * radius, y - 0.7 * radius);
      this.#stroke('error', 1);
    } else if (stressed & digitBit(digit)) this.#text(digit, x, y, fontSize * 1.15, 800, 'ink');
    else this.#text(digit, x, y, fontSize, 500, 'note');
  }

  #text(digit: number, x: number, y: number, size: number, weight: number, colour: string): void {
    const font = `${weight} ${size * SIDE}px ${this.#family}`;
    if (font !== this.#font) this.#context.font = this.#font = font;
    this.#context.fillStyle = this.#colour(colour);
    // A digit is 0.7 of its font size high.
    this.#context.fillText(String(digit), x, y + 0.35 * size * SIDE);
  }

  #circle(x: number, y: number, radius: number): void {
    this.#context.beginPath();
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  #fill(colour: string): void {
    this.#context.fillStyle = this.#colour(colour);
    this.#context.fill();
  }

  #stroke(colour: string, pixels: number, dashed = false): void {
    const context = this.#context;
    context.strokeStyle = this.#colour(colour);
    context.lineWidth = pixels * this.#pixel;
    context.setLineDash(dashed ? [4 * this.#pixel, 3 * this.#pixel] : []);
    context.stroke();
  }

  #colour(name: string): string {
    return (this.#colours[name] ??= this.#style.getPropertyValue(`--${name}`));
  }
}
