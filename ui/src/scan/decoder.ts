// A Worker that turns a picture file into pixels.

import type { Photo } from './photo';

/** Enough for a grid that fills a tenth of a photo, and little enough for a phone's memory. */
const MAX_PIXELS = 4_200_000;

async function decode(file: Blob): Promise<Photo> {
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (whole.width * whole.height)));
  const [width, height] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('no canvas');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(whole, 0, 0, width, height);
  whole.close();
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { width, height, pixels, bitmap: canvas.transferToImageBitmap() };
}

onmessage = async ({ data: file }: MessageEvent<Blob>) => {
  const photo = await decode(file).catch(() => null);
  postMessage(photo, { transfer: photo ? [photo.pixels.buffer, photo.bitmap] : [] });
};
