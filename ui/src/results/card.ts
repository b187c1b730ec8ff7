// The picture card: the unsolved puzzle in colour, the result, and a QR code that opens it.

import { fileOf } from '../app/canvas';
import { linePath, pathOver, placeOf, wallPath } from '../board/geometry';
import type { SolvedBoard, SolveView } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { figuresOf, headingsOf, scoreOf } from './words';

type Pen = CanvasRenderingContext2D;
type Qr = { size: number; path: string };

const CARD = { width: 1080, height: 1440 };
const MARGIN = 100;
const SIDE = CARD.width - 2 * MARGIN;
const BOARD_TOP = 220;
const FOOT = { top: 1140, height: 240 };

const colour = (name: string) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

function useType(pen: Pen, weight: number, size: number, ink: string): void {
  pen.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
  pen.fillStyle = colour(ink);
}

export async function drawCard(result: SolveView, board: SolvedBoard, qr: Qr | null) {
  const canvas = Object.assign(document.createElement('canvas'), CARD);
  const pen = canvas.getContext('2d') as Pen;
  pen.fillStyle = colour('paper');
  pen.fillRect(0, 0, CARD.width, CARD.height);
  drawWords(pen, result, board);
  drawPuzzle(pen, board);
  if (qr) drawQr(pen, qr);
  return fileOf(canvas);
}

function drawWords(pen: Pen, { solve, streak }: SolveView, { number }: SolvedBoard): void {
  const [title, kind] = headingsOf(solve, number);
  const { time, help } = figuresOf(scoreOf(solve));
  const besideQr = SIDE - FOOT.height - 20;
  useType(pen, 800, 60, 'ink');
  pen.fillText(title, MARGIN, 116, SIDE);
  useType(pen, 500, 42, 'muted');
  pen.fillText(kind, MARGIN, 176, SIDE);
  useType(pen, 800, 124, 'accent');
  pen.fillText(time, MARGIN, FOOT.top + 112, besideQr);
  useType(pen, 600, 44, 'ink');
  // A long list of help gets smaller type before it gets squeezed.
  const fitting = (44 * besideQr) / pen.measureText(help).width;
  useType(pen, 600, Math.min(Math.max(fitting, 28), 44), 'ink');
  pen.fillText(help, MARGIN, FOOT.top + 172, besideQr);
  if (streak > 0) pen.fillText(t('streak', { days: streak }), MARGIN, FOOT.top + 228, besideQr);
}

function drawPuzzle(pen: Pen, { puzzle, tints }: SolvedBoard): void {
  const cell = SIDE / Math.max(puzzle.width, puzzle.height);
  const left = MARGIN + (SIDE - cell * puzzle.width) / 2;
  const top = BOARD_TOP + (SIDE - cell * puzzle.height) / 2;
  pen.setTransform(cell, 0, 0, cell, left, top);
  for (const tint of new Set(tints)) {
    pen.fillStyle = colour(`vivid-${tint}`);
    pen.fill(new Path2D(pathOver(puzzle, (at) => tints[puzzle.regions[at] ?? 0] === tint)));
  }
  Object.assign(pen, { strokeStyle: colour('wall'), lineWidth: 2 / cell, globalAlpha: 0.2 });
  pen.stroke(new Path2D(linePath(puzzle)));
  Object.assign(pen, { lineWidth: 0.065, lineCap: 'square', globalAlpha: 1 });
  pen.stroke(new Path2D(wallPath(puzzle)));

  pen.setTransform(1, 0, 0, 1, left, top);
  useType(pen, 800, cell * 0.6, 'ink');
  pen.textAlign = 'center';
  puzzle.givens.forEach((clue, at) => {
    const { x, y } = placeOf(puzzle, at);
    if (clue > 0) pen.fillText(String(clue), (x + 0.5) * cell, (y + 0.71) * cell);
  });
}

/** Black on white in both themes, and in whole pixels, so that it scans. */
function drawQr(pen: Pen, { size, path }: Qr): void {
  const unit = Math.floor(FOOT.height / size);
  const [left, top] = [MARGIN + SIDE - unit * size, FOOT.top + FOOT.height - unit * size];
  pen.setTransform(unit, 0, 0, unit, left, top);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = '#000';
  pen.fill(new Path2D(path));
}
