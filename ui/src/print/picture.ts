import { jobs } from '../app/jobs';
import type { PictureDesign, PrintPicture, Puzzle } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import type { OutgoingFile } from '../platform/platform';
import { fileStem } from './file-name';
import type { Order } from './order';
import { addressOf, type Page } from './pages';
import { toPng } from './png';
import type { Work } from './task.svelte';
import { unprintable } from './unprintable';

export type PictureFormat = 'png' | 'svg';

export interface PictureChoices extends PictureDesign {
  /** Of the puzzle in its order, from 1. */
  position: number;
}

export interface DrawnPicture extends Page, Pick<PrintPicture, 'width' | 'height'> {
  file: OutgoingFile;
  onSaved: () => Promise<void>;
}

/** The file is made with the preview, because a browser shares only in the same breath as the tap. */
export function pictureOf(
  order: Order,
  format: PictureFormat,
  { position, ...design }: PictureChoices,
): Work<DrawnPicture> {
  return async (puzzles, signal) => {
    const job = { type: 'picture', puzzle: puzzles[position - 1] as Puzzle, design } as const;
    const { result } = await jobs.run('print', job, signal);
    if (result.type === 'refused') throw unprintable(result.error);
    const { svg, width, height, number } = result.picture;
    const address = addressOf(svg);
    const stem = fileStem(order.designs[0].title, 'suguru', [
      number,
      design.tinted && t('picture-tinted'),
      design.solved && t('picture-solution'),
    ]);
    const contents =
      format === 'png'
        ? { mimeType: 'image/png', bytes: await toPng(address, width, height) }
        : { mimeType: 'image/svg+xml', bytes: new TextEncoder().encode(svg) };
    return {
      address,
      name: t(design.solved ? 'picture-solution' : 'picture-puzzle'),
      width,
      height,
      file: { name: `${stem}.${format}`, ...contents },
      onSaved: () => order.onSaved(puzzles),
    };
  };
}
