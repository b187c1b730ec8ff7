import { MAX_PICTURE_PIXELS } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { abortable } from '../platform/common';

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
  const pixels = await abortable(countPixels(file), signal);
  if (pixels === null) return t('scan-not-a-picture');
  if (pixels > MAX_PICTURE_PIXELS) {
    return t('scan-too-large', { megapixels: MAX_PICTURE_PIXELS / 1e6 });
  }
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
function countPixels(file: Blob): Promise<number | null> {
  const image = new Image();
  return new Promise<number | null>((resolve) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = () => resolve(null);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}
