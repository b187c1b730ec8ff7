import type { Photo } from './photo';

/** Enough for a grid that fills a tenth of a photo, and little enough for a phone's memory. */
export const MAX_PIXELS = 4_200_000;

/** The picture on white, with at most about `MAX_PIXELS`. */
export function shrunk(whole: ImageBitmap | HTMLImageElement): Photo {
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (whole.width * whole.height)));
  const [width, height] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('no canvas');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(whole, 0, 0, width, height);
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { width, height, pixels, bitmap: context.canvas.transferToImageBitmap() };
}
