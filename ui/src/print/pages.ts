import { jobs } from '../app/jobs';
import { t } from '../i18n/i18n.svelte';
import type { Order } from './order';
import type { Work } from './task.svelte';
import { unprintable } from './unprintable';

/** A page or a picture, to look at. */
export interface Page {
  address: string;
  name: string;
}

export const addressOf = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** The pages of each of the order's files. */
export function pagesOf({ designs }: Order): Work<Page[][]> {
  return async (puzzles, signal) => {
    const files: Page[][] = [];
    for (const design of designs) {
      const { result } = await jobs.run('print', { type: 'preview', puzzles, design }, signal);
      if (result.type === 'refused') throw unprintable(result.error);
      const name = files.length === 0 ? 'print-page' : 'print-solutions-page';
      files.push(
        result.pages.map((svg, at) => ({
          address: addressOf(svg),
          name: t(name, { page: at + 1 }),
        })),
      );
    }
    return files;
  };
}
