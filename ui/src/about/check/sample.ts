// The puzzle that the checks use, and pictures of it.

import { fileOf } from '../../app/canvas';
import { linePath, placeOf, wallPath } from '../../board/geometry';

const digits = (text: string): number[] => [...text].map(Number);

export const SAMPLE = {
  width: 6,
  height: 6,
  regions: digits('001111023331022334025544625577666777'),
  givens: digits('200510000000020040000020000040300100'),
};
export const SOLUTION = digits('253514141232323541414123252345314123');

/** As a phone's camera has it: 12 megapixels. */
export const PHOTO = { width: 3000, height: 4000 };

/** An APP1 segment with one EXIF tag, orientation 6: turn a quarter clockwise to view. */
const TURN_CLOCKWISE =
  'ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';

export function picture(): Promise<Blob> {
  return drawn(720, 720, 0, 'image/png');
}

/** Stored on its side, with a tag that says so, like a photo from a phone that was held upright. */
export async function photo(): Promise<Blob> {
  const jpeg = await drawn(PHOTO.height, PHOTO.width, -87, 'image/jpeg');
  const tag = Uint8Array.from(TURN_CLOCKWISE.match(/\w\w/g) ?? [], (byte) => parseInt(byte, 16));
  return new Blob([jpeg.slice(0, 2), tag, jpeg.slice(2)], { type: jpeg.type });
}

function drawn(width: number, height: number, degrees: number, type: string): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = '#f4f1e8';
  pen.fillRect(0, 0, width, height);
  const cell = (0.8 * Math.min(width, height)) / SAMPLE.width;
  const place = new DOMMatrix().translate(width / 2, height / 2).rotate(degrees);
  pen.setTransform(place.scale(cell).translate(-SAMPLE.width / 2, -SAMPLE.height / 2));
  Object.assign(pen, { strokeStyle: '#777', lineWidth: 0.015 });
  pen.stroke(new Path2D(linePath(SAMPLE)));
  Object.assign(pen, { strokeStyle: '#111', lineWidth: 0.07, lineCap: 'square' });
  pen.stroke(new Path2D(wallPath(SAMPLE)));

  // Scaled down from a real font size, which no browser's minimum enlarges.
  pen.scale(0.01, 0.01);
  const font = `700 62px ${getComputedStyle(document.body).fontFamily}`;
  Object.assign(pen, { fillStyle: '#111', font, textAlign: 'center' });
  SAMPLE.givens.forEach((clue, at) => {
    const { x, y } = placeOf(SAMPLE, at);
    if (clue > 0) pen.fillText(String(clue), x * 100 + 50, y * 100 + 72);
  });
  return fileOf(canvas, type);
}
