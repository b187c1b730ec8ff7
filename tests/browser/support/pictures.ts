// Pictures of printed puzzles, drawn by a browser so that they owe nothing to the reader's trainer.

import { button } from './player';

const CELL = 50;

/** A puzzle as a newspaper prints it. `thin` is the colour of the inner lines. */
export function printed({ width, height, regions, givens }, thin = '#777') {
  const line = (x, y, way, isWall) =>
    `<path d="M${x * CELL} ${y * CELL}${way}${CELL}" stroke-linecap="square"
      ${isWall ? 'stroke="#111" stroke-width="4"' : `stroke="${thin}"`}/>`;
  const [lines, walls, digits] = [[], [], []];
  regions.forEach((region, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const add = (way, isWall) => (isWall ? walls : lines).push(line(x, y, way, isWall));
    add('v', x === 0 || regions[cell - 1] !== region);
    add('h', regions[cell - width] !== region);
    const at = `x="${(x + 0.5) * CELL}" y="${(y + 0.74) * CELL}"`;
    if (givens[cell]) digits.push(`<text ${at}>${givens[cell]}</text>`);
  });
  return `<svg width="${width * CELL}" height="${height * CELL}" overflow="visible"
    font-family="DejaVu Sans, Arial" font-size="33" text-anchor="middle">
    ${[...lines, ...walls, ...digits].join('')}
    <rect width="100%" height="100%" fill="none" stroke="#111" stroke-width="4"/></svg>`;
}

/** Strokes for 1 to 5, in a cell. */
const STROKES = [
  'M17 23L29 11L27 40',
  'M16 18C20 7 37 10 31 22L16 39L36 38',
  'M17 14C32 6 38 20 24 24C40 24 35 44 16 37',
  'M24 10L14 30L37 29M30 20L28 41',
  'M35 11L21 12L18 24C38 17 38 43 16 38',
];

/** The same, with the numbers of `written` in ballpoint. A cell may have one on top of another. */
export function inPen(puzzle, written) {
  const strokes = written.map(([cell, number]) => {
    const [x, y] = [cell % puzzle.width, Math.floor(cell / puzzle.width)];
    return `<path d="${STROKES[number - 1]}" fill="none" stroke="#238" stroke-width="2"
      transform="translate(${x * CELL} ${y * CELL}) rotate(${(cell % 7) * 2 - 6} 25 25)"/>`;
  });
  return printed(puzzle).replace('</svg>', `${strokes.join('')}</svg>`);
}

/** A JPEG of `content` on a page that is held a little askew. */
export async function photoOf(page, content) {
  const viewport = { width: 900, height: 700 };
  const camera = await page.context().browser().newPage({ viewport, deviceScaleFactor: 1 });
  await camera.setContent(`<body style="display: grid; place-items: center; height: 100vh;
    margin: 0; background: #654; perspective: 1200px"><div style="display: flex; gap: 40px;
    padding: 40px; background: linear-gradient(100deg, #f2eee2, #bdb8aa); filter: blur(0.6px);
    transform: rotateX(14deg) rotateZ(-4deg)">${content}</div>`);
  const buffer = await camera.screenshot({ type: 'jpeg', quality: 75 });
  await camera.close();
  return buffer;
}

/** As a phone's camera stores it: `width` pixels wide, on its side, with an EXIF tag to say so. */
export async function fromCamera(page, jpeg, width) {
  const turn = async ([bytes, width]) => {
    const photo = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const height = Math.round((width * photo.height) / photo.width);
    const pen = new OffscreenCanvas(height, width).getContext('2d');
    pen.setTransform(0, -1, 1, 0, 0, width);
    pen.drawImage(photo, 0, 0, width, height);
    const turned = await pen.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.3 });
    return [...new Uint8Array(await turned.arrayBuffer())];
  };
  const turned = Buffer.from(await page.evaluate(turn, [[...jpeg], width]));
  const tag = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  return Buffer.concat([turned.subarray(0, 2), Buffer.from(tag, 'hex'), turned.subarray(2)]);
}

export async function choosePicture(page, buffer, name = 'Choose a picture') {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).tap();
  await (await chooser).setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
}
