import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function expectAccessible(page) {
  // The game has no frames, for whose sake each audit would open a second page.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** No control is under 44 px, sticks out sideways or spills its label, and the page is still. */
export async function expectFits(page) {
  const faults = await page.evaluate(() => {
    const scope = document.querySelector('dialog[open]') ?? document;
    const found = [];
    for (const element of scope.querySelectorAll('button, a, label, h1, h2, p, dt')) {
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      if (element.closest('.visually-hidden') || element.matches(':empty')) continue;
      const { left, right, width, height } = element.getBoundingClientRect();
      const name = element.ariaLabel ?? element.textContent.trim();
      const isControl = element.matches('button, a, label');
      if (isControl && Math.min(width, height) < 43.9) found.push(`too small: ${name}`);
      if (left < -0.5 || right > innerWidth + 0.5) found.push(`off the screen: ${name}`);
      if (element.scrollWidth > element.clientWidth + 1) found.push(`spills: ${name}`);
    }
    const { scrollWidth, scrollHeight } = document.body;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('the page scrolls');
    return found;
  });
  expect.soft(faults).toEqual([]);
}

/** No word is broken over two lines, and no text is cut off by a box that cannot be scrolled. */
export async function expectWholeWords(page) {
  const faults = await page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const isCut = (box, element) => {
      for (let outer = element; outer; outer = outer.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(outer);
        if (/auto|scroll/.test(overflowX + overflowY)) return false;
        if (overflowX === 'visible' && overflowY === 'visible') continue;
        const { left, right, top, bottom } = outer.getBoundingClientRect();
        // A line's box is taller than its letters.
        const slack = box.height / 5;
        if (box.left < left - 1 || box.right > right + 1) return true;
        if (box.top < top - slack || box.bottom > bottom + slack) return true;
      }
      return false;
    };
    const found = [];
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const element = text.parentElement;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      if (element.closest('.visually-hidden, [role=grid], svg')) continue;
      // An address may break anywhere, and so may a longer run of letters, which is a link's code.
      const prose = text.data.replace(/\S+:\/\/\S+/g, (address) => ' '.repeat(address.length));
      for (const { 0: word, index } of prose.matchAll(/(?<![\p{L}\d])\p{L}{2,26}(?![\p{L}\d])/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const boxes = [...range.getClientRects()];
        if (boxes.some((box) => box.top > boxes[0].top + 2)) found.push(`broken: ${word}`);
        if (boxes.some((box) => isCut(box, element))) found.push(`cut off: ${word}`);
      }
    }
    // What the player must read in order to answer may not need scrolling.
    for (const words of scope.querySelectorAll('main [role=status]')) {
      const boxes = [words, words.parentElement].filter(
        (box) => getComputedStyle(box).overflowY === 'auto',
      );
      const isLarge = parseFloat(getComputedStyle(document.documentElement).fontSize) > 16;
      if (!isLarge && boxes.some((box) => box.scrollHeight > box.clientHeight + 1)) {
        found.push(`must be scrolled: ${words.textContent}`);
      }
    }
    return found;
  });
  expect.soft(faults).toEqual([]);
}
