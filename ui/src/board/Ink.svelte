<!--
@component
The numbers, notes and marks, on a canvas where a move redraws only the cells that it changed. As
elements, the 800 notes of a large board would be most of the cost of every frame.
-->
<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { placeOf, type Shape } from './geometry';
  import { onChanged, type Look } from './look';
  import type { NoteLayout } from './note-layout';
  import { Pen, SIDE } from './pen';

  interface Props {
    shape: Shape;
    looks: Look[];
    layout: NoteLayout;
    /** A cell's side in pixels. */
    size: number;
  }

  let { shape, looks, layout, size }: Props = $props();

  /** Safari refuses a larger square. */
  const LARGEST_CANVAS = 4096;

  let canvas: HTMLCanvasElement;
  /** Rises when all that is drawn is out of date: with the theme, the font or a lost canvas. */
  let edition = $state(0);
  const outdate = (): void => void edition++;

  $effect(() => {
    const theme = new MutationObserver(outdate);
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    const font = `1px ${getComputedStyle(canvas).fontFamily}`;
    if (!document.fonts.check(font, '1')) document.fonts.load(font, '1').then(outdate, () => {});
    canvas.addEventListener('contextrestored', outdate);
    return () => theme.disconnect();
  });

  $effect(() => {
    void edition;
    // The board has not been measured yet.
    if (size === 1) return;
    const { width, height } = shape;
    const sharp = size * (devicePixelRatio.current ?? 1);
    const step = Math.min(sharp, LARGEST_CANVAS / Math.max(width, height));
    const edge = (cells: number): number => Math.round(cells * step);
    [canvas.width, canvas.height] = [edge(width), edge(height)];
    const context = canvas.getContext('2d');
    if (!context) return;
    const pen = new Pen(context, layout, size);
    const draw = onChanged((look, cell) => {
      const { x, y } = placeOf({ width }, cell);
      const [across, down] = [edge(x + 1) - edge(x), edge(y + 1) - edge(y)];
      context.setTransform(across / SIDE, 0, 0, down / SIDE, edge(x), edge(y));
      context.clearRect(0, 0, SIDE, SIDE);
      pen.draw(look);
    });
    $effect(() => draw(looks));
  });
</script>

<canvas bind:this={canvas} aria-hidden="true"></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
