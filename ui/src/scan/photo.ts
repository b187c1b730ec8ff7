import { MAX_PICTURE_PIXELS } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { abortable } from '../platform/common';
import { MAX_PIXELS, shrunk } from './shrink';

/** A place in a photo, in pixels. */
export type Spot = [x: number, y: number];

export interface Photo {
  width: number;
  height: number;
  /** RGBA, for the reader. */
  pixels: Uint8Array<ArrayBuffer>;
  /** The same, for the screen. */
  bitmap: ImageBitmap;
}

/** The file's pixels, or a sentence that says why it has none. */
export async function openPhoto(file: Blob, signal: AbortSignal): Promise<Photo | string> {
  const image = await abortable(imageOf(file), signal);
  if (!image) return t('scan-not-a-picture');
  const pixels = image.width * image.height;
  if (pixels > MAX_PICTURE_PIXELS) {
    return t('scan-too-large', { megapixels: MAX_PICTURE_PIXELS / 1e6 });
  }
  // A Worker decodes every pixel first, even if asked to resize, which can cost a phone its page.
  // Only an image element has a JPEG decoded at half its size or less.
  if (pixels > 4 * MAX_PIXELS) return shrunk(image);
  const worker = new Worker(new URL('./decoder.ts', import.meta.url), { type: 'module' });
  const decoded = new Promise<Photo | null>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Photo | null>) => resolve(data);
    worker.onerror = () => reject(new Error('The decoder could not be loaded.'));
    worker.postMessage(file);
  });
  const photo = await abortable(decoded, signal).finally(() => worker.terminate());
  return photo ?? t('scan-damaged');
}

/** An image that is not shown is only read as far as its size. */
function imageOf(file: Blob): Promise<HTMLImageElement | null> {
  const image = new Image();
  return new Promise<HTMLImageElement | null>((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}
