import type { ScannedPuzzle } from '../generated/api';
import type { Photo, Spot } from './photo';

/** No paper is darker than this in a photo that can be read. */
const DARK = 80;

/** The grid's part of the photo, upright, flat and dark on light, as a `data:` address. */
export function straightened(
  photo: Photo,
  { puzzle, crossings }: ScannedPuzzle,
  pixels = 1080,
): string {
  const { width, height } = puzzle;
  const side = Math.ceil(pixels / Math.max(width, height));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [width * side, height * side];
  const context = canvas.getContext('2d');
  if (!context) throw new Error('no canvas');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  const at = (x: number, y: number): Spot => crossings[y * (width + 1) + x] ?? [0, 0];
  // A single cell is as good as a parallelogram, so each is drawn with a transform of its own.
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const toPhoto = fromUnitSquare(at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1));
      const cell = new Path2D();
      cell.rect(x * side, y * side, side, side);
      context.save();
      context.clip(cell);
      context.setTransform(new DOMMatrix().scale(side).translate(x, y).multiply(toPhoto.inverse()));
      context.drawImage(photo.bitmap, 0, 0);
      context.restore();
    }
  }
  if (isMostlyDark(canvas)) {
    context.globalCompositeOperation = 'difference';
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  return canvas.toDataURL('image/jpeg', 0.85);
}

/** As a screenshot in a dark theme is. Beneath the editor's grid it would be all grey. */
function isMostlyDark(picture: HTMLCanvasElement): boolean {
  const side = 31;
  const sample = new OffscreenCanvas(side, side).getContext('2d');
  sample?.drawImage(picture, 0, 0, side, side);
  const greens = sample?.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 === 1) ?? [];
  return greens.filter((green) => green < DARK).length > greens.length / 2;
}

/** The corners run clockwise from the top left. */
function fromUnitSquare(a: Spot, b: Spot, c: Spot, d: Spot): DOMMatrix {
  const right = (axis: 0 | 1): number => (b[axis] - a[axis] + c[axis] - d[axis]) / 2;
  const down = (axis: 0 | 1): number => (d[axis] - a[axis] + c[axis] - b[axis]) / 2;
  const start = (axis: 0 | 1): number => (3 * a[axis] + b[axis] - c[axis] + d[axis]) / 4;
  return new DOMMatrix([right(0), right(1), down(0), down(1), start(0), start(1)]);
}
