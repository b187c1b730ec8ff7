<!-- @component A frame's rings, lines and arrows, for a board's overlay. The unit is one cell. -->
<script lang="ts">
  import { placeOf, type Shape } from '../board/geometry';
  import type { Frame, Line } from '../generated/api';
  import type { Point } from '../touch/gestures';

  let { frame, shape }: { frame: Frame; shape: Shape } = $props();

  /** A line starts this far from the middle of its cell, clear of the number or the notes. */
  const CLEARANCE = 0.38;
  /** A line between cells that do not touch bows out by this, to pass between the others. */
  const BOW = 0.9;

  function middleOf(cell: number): Point {
    const { x, y } = placeOf(shape, cell);
    return { x: x + 0.5, y: y + 0.5 };
  }

  function towards(from: Point, to: Point): Point {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = CLEARANCE / Math.max(Math.abs(dx), Math.abs(dy));
    return { x: from.x + dx * share, y: from.y + dy * share };
  }

  function trace(line: Line): { path: string; middle: Point; tip: string; far: boolean } {
    const [from, to] = [middleOf(line.from), middleOf(line.to)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy);
    const halfway = { x: from.x + dx / 2, y: from.y + dy / 2 };
    // Towards the middle of the board, so that it never leaves the paper.
    const side = (shape.height / 2 - halfway.y) * dx >= (shape.width / 2 - halfway.x) * dy ? 1 : -1;
    const bow = length < 2 || Math.abs(dx * dy) === 2 ? 0 : (side * BOW) / length;
    const bend = { x: halfway.x - dy * bow, y: halfway.y + dx * bow };
    const [start, end] = [towards(from, bend), towards(to, bend)];
    const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
    return {
      path: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`,
      middle: { x: (start.x + end.x) / 4 + bend.x / 2, y: (start.y + end.y) / 4 + bend.y / 2 },
      tip: `translate(${end.x} ${end.y}) rotate(${angle})`,
      far: length > 2.5,
    };
  }
</script>

{#each frame.rings as cell, index (index)}
  {const { x, y } = $derived(middleOf(cell))}
  <circle class="ring" data-ring={cell} cx={x} cy={y} r="0.38" />
{/each}
{#each frame.lines as line, index (index)}
  {const { path, middle, tip, far } = $derived(trace(line))}
  <g class={[line.kind, { far }]} data-line={line.kind}>
    <path class="halo" d={path} />
    <path d={path} />
    {#if line.kind === 'arrow'}
      <path class="tip" d="M.02 0-.14 .09V-.09z" transform={tip} />
    {:else if line.kind === 'equals'}
      <circle class="badge" cx={middle.x} cy={middle.y} r="0.2" />
      <path class="sign" d="M{middle.x - 0.09} {middle.y - 0.05}h.18m0 .1h-.18" />
    {/if}
  </g>
{/each}

<style>
  g {
    color: var(--accent);
  }

  .sight,
  .link {
    color: var(--cause);
  }

  path,
  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.06;
    stroke-linecap: round;
  }

  .ring {
    stroke: var(--cause);
  }

  .sight path {
    stroke-width: 0.045;
  }

  .link path {
    stroke-width: 0.08;
  }

  /* Keeps a line readable where it crosses a wall. */
  g path.halo {
    stroke: var(--cell);
    stroke-width: 0.14;
  }

  /* It has to cross other cells, whose numbers must show through. */
  .arrow.far path:not(.tip) {
    opacity: 0.45;
  }

  .tip,
  .badge {
    fill: currentColor;
    stroke: var(--cell);
    stroke-width: 0.02;
  }

  .sign {
    stroke: var(--on-accent);
    stroke-width: 0.045;
  }
</style>
