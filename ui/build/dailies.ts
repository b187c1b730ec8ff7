import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** As in game/src/daily/table.rs. */
const DAYS_IN_PAGE = 126;

/** The Daily tables, cut into the pages that the session asks for by number. */
export function dailyPages(): Buffer[] {
  return ['quick', 'table', 'tough'].flatMap((name) => {
    const table = readFileSync(new URL(`../../game/src/daily/${name}.bin`, import.meta.url));
    const pages = [];
    for (let start = 0, end = 0; start < table.length; start = end) {
      for (let day = 0; day < DAYS_IN_PAGE; day++) end += 1 + table.readUInt8(end);
      pages.push(table.subarray(start, end));
    }
    return pages;
  });
}

/** Puts the pages in the site. No release changes a Daily, so their names need no hash. */
export function dailies(): Plugin {
  return {
    name: 'suguru-dailies',
    configureServer({ middlewares }) {
      dailyPages().forEach((bytes, page) => {
        middlewares.use(`/dailies/${page}.bin`, (_, response) => response.end(bytes));
      });
    },
    generateBundle() {
      dailyPages().forEach((source, page) => {
        this.emitFile({ type: 'asset', fileName: `dailies/${page}.bin`, source });
      });
    },
  };
}
