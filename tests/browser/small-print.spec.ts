import config from '../../playwright.config';
import { button, expect, knownPuzzle, openPuzzle, tap, test } from './support/player';

// As in an Android browser, which draws no text under 8 pixels.
test.use({
  launchOptions: { ...config.use.launchOptions, args: ['--blink-settings=minimumFontSize=8'] },
  viewport: { width: 320, height: 568 },
});

test('a minimum font size and 200% text leave each digit in its own cell', async ({ page }) => {
  await openPuzzle(page, knownPuzzle(15, 'expert'));
  await page.addStyleTag({ content: ':root { font-size: 200% }' });
  await tap(page, 'Auto-notes');
  await expect(button(page, 'Undo')).toBeEnabled();
  const faults = await page.getByRole('gridcell').evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const frame = cell.getBoundingClientRect();
      const inks = [...cell.children].map((digit) => {
        const { x, y, width, height } = digit.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(digit).fontSize);
        // A digit's ink is about 0.6 by 0.7 of its font size.
        return { x: x + width / 2, y: y + height / 2, across: 0.3 * size, down: 0.35 * size };
      });
      const isInside = ({ x, y, across, down }) =>
        x - across >= frame.left &&
        x + across <= frame.right &&
        y - down >= frame.top &&
        y + down <= frame.bottom;
      // Corners of two digits may meet, as a die's pips do, but not their middles.
      const covers = (a, b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.down + b.down;
      const isClear = inks.every((a) => isInside(a) && !inks.some((b) => covers(a, b)));
      return isClear ? [] : [cell.dataset.cell];
    }),
  );
  expect(faults).toEqual([]);
});
