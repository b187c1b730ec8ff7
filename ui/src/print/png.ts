import { fileOf } from '../app/canvas';

/** The resolution that the engine's pictures are measured in. */
export const DPI = 600;

/** The chunk `pHYs` for `DPI`: 23,622 pixels a metre both ways, and its checksum. */
const RESOLUTION = Uint8Array.from([
  0, 0, 0, 9, 0x70, 0x48, 0x59, 0x73, 0, 0, 0x5c, 0x46, 0, 0, 0x5c, 0x46, 1, 0x14, 0x94, 0x43, 0x41,
]);
const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const FRAME_BYTES = 12;

/** The picture at `address` as a PNG file of so many pixels, which states its resolution. */
export async function toPng(address: string, width: number, height: number) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  (canvas.getContext('2d') as CanvasRenderingContext2D).drawImage(image, 0, 0, width, height);
  const png = await fileOf(canvas);
  return new Uint8Array(await withResolution(await png.arrayBuffer()).arrayBuffer());
}

/** A canvas states no resolution, or a screen's. */
function withResolution(png: ArrayBuffer): Blob {
  const parts: BlobPart[] = [png.slice(0, SIGNATURE_BYTES)];
  for (let at = SIGNATURE_BYTES; at < png.byteLength;) {
    const chunk = png.slice(at, at + FRAME_BYTES + new DataView(png).getUint32(at));
    const name = new TextDecoder().decode(chunk.slice(4, 8));
    if (name !== 'pHYs' && name !== 'eXIf') parts.push(chunk);
    if (name === 'IHDR') parts.push(RESOLUTION);
    at += chunk.byteLength;
  }
  return new Blob(parts);
}
