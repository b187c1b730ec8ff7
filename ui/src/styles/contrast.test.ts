import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const [light, dark] = readFileSync(new URL('./theme.css', import.meta.url), 'utf8')
  .split("[data-theme='dark']")
  .map((block) =>
    Object.fromEntries(
      [...block.matchAll(/--([\w-]+): #(\w{6,8});/g)].map(([, name, hex]) => [name, hex]),
    ),
  );

/** As WCAG 2 defines it. */
function luminance(hex) {
  const [red, green, blue] = hex.match(/../g).map((byte) => {
    const value = parseInt(byte, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a, b) {
  const [low, high] = [luminance(a), luminance(b)].sort();
  return (high + 0.05) / (low + 0.05);
}

const bytes = (hex) => hex.match(/../g).map((byte) => parseInt(byte, 16));

/** A translucent colour on an opaque one. */
function over(top, ground) {
  const alpha = bytes(top)[3] / 255;
  const mixed = bytes(ground).map((byte, at) => byte + (bytes(top)[at] - byte) * alpha);
  return mixed.map((byte) => Math.round(byte).toString(16).padStart(2, '0')).join('');
}

const distance = (a, b) => Math.hypot(...bytes(a).map((byte, at) => byte - bytes(b)[at]));

const named = (start) => Object.keys(light).filter((name) => name.startsWith(start));

const cross = (texts, grounds) => texts.flatMap((text) => grounds.map((ground) => [text, ground]));

// axe-core cannot judge the cells, because the walls are drawn over them.
const PAIRS = [
  ...cross(['ink', 'entry', 'note', 'error'], [...named('cell'), ...named('pastel')]),
  ...cross(['ink', 'entry', 'note'], named('colour')),
  ...cross(['ink', 'entry'], named('vivid')),
  ...cross(['ink', 'muted', 'accent', 'error'], ['paper', 'surface', 'sunken', 'accent-soft']),
  ...cross(['on-accent'], ['accent', 'entry']),
  ['ink', 'heat'],
];

const THEMES = [
  ['light', light],
  ['dark', dark],
];

test.each(THEMES)('text reaches 4.5:1 on every cell state and surface: %s', (_, theme) => {
  expect(PAIRS.length).toBeGreaterThan(40);
  expect(PAIRS.filter(([text, ground]) => !(contrast(theme[text], theme[ground]) >= 4.5))).toEqual(
    [],
  );
});

test.each(THEMES)(
  'the lights, marks and colours stay readable and distinct on every tint: %s',
  (_, theme) => {
    const faults = [];
    for (const paper of ['cell', ...named('pastel')]) {
      for (const lit of named('light')) {
        const ground = over(theme[lit], theme[paper]);
        const faint = ['ink', 'entry', 'note'].filter(
          (text) => contrast(theme[text], ground) < 4.5,
        );
        faults.push(...faint.map((text) => `${text} on ${lit} on ${paper}`));
        if (distance(ground, theme[paper]) < 20) faults.push(`${lit} is lost on ${paper}`);
      }
      // The selection's ring, a hint's frames and a mistake's corner.
      for (const mark of ['ring', 'accent', 'cause', 'error']) {
        if (contrast(theme[mark], theme[paper]) < 3) faults.push(`${mark} is lost on ${paper}`);
      }
      for (const colour of [...named('colour'), 'cell-match']) {
        if (distance(theme[colour], theme[paper]) < 40) faults.push(`${colour} is like ${paper}`);
      }
    }
    expect(faults).toEqual([]);
  },
);
