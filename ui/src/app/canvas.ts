/** The canvas as a file. It is emptied, because iOS is slow to free a canvas that is only dropped. */
export async function fileOf(canvas: HTMLCanvasElement, type = 'image/png'): Promise<Blob> {
  const file = await new Promise<Blob | null>((done) => canvas.toBlob(done, type));
  canvas.width = canvas.height = 0;
  if (!file) throw new Error('the picture could not be encoded');
  return file;
}
