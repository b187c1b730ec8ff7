// A Worker that turns a picture file into pixels.

import type { Photo } from './photo';
import { shrunk } from './shrink';

async function decode(file: Blob): Promise<Photo> {
  const whole = await createImageBitmap(file);
  const photo = shrunk(whole);
  whole.close();
  return photo;
}

onmessage = async ({ data: file }: MessageEvent<Blob>) => {
  const photo = await decode(file).catch(() => null);
  postMessage(photo, { transfer: photo ? [photo.pixels.buffer, photo.bitmap] : [] });
};
