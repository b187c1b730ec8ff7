<!-- @component What the editor points at, inside an SVG whose unit is one cell. -->
<script lang="ts">
  import { pathOver, placeOf, type Shape } from '../board/geometry';
  import type { Finding } from './findings';
  import type { Doubts, Wall } from './tracing';

  interface Props {
    shape: Shape;
    finding: Finding | null;
    doubts: Doubts | undefined;
    isOverPhoto: boolean;
  }

  let { shape, finding, doubts, isOverPhoto }: Props = $props();

  const RING = 'm.7 .22a.08 .08 0 1 0 .16 0a.08 .08 0 1 0 -.16 0';
  const FRAME = 'm.12 .12h.76v.76h-.76z';

  const slip = $derived(finding?.slip ?? finding?.walls);

  const over = (cells: readonly number[] | undefined, figure: string): string =>
    pathOver(shape, (cell) => cells?.includes(cell) ?? false, figure);

  /** Draws `figure` from the middle of each wall. By default that is the wall itself. */
  function along(walls: readonly Wall[] = [], figure?: string): string {
    return walls
      .map((wall) => {
        const [a, b] = [placeOf(shape, wall[0]), placeOf(shape, wall[1])];
        const line = a.y === b.y ? 'm0 -.5v1' : 'm-.5 0h1';
        return `M${(a.x + b.x + 1) / 2} ${(a.y + b.y + 1) / 2}${figure ?? line}`;
      })
      .join('');
  }
</script>

<!-- A ring, so that an open cell shows without its colour. The middle may hold a number. -->
<path class="ring" d={over(finding?.open, RING)} />
{#if isOverPhoto && (finding?.kind === 'open' || finding?.kind === 'dead')}
  <path class={['marked', finding.kind]} d={over(finding.cells, 'h1v1h-1z')} />
{/if}
{#if doubts}
  <path class="glow" d={along(doubts.walls)} />
  <path class="doubt" d={over(doubts.cells, FRAME)} />
{/if}
{#if slip}
  <path class="glow" d={along([...slip.missingWalls, ...slip.extraWalls])} />
  <path class="missing" d={along(slip.missingWalls)} />
  <path class="badge" d={along(slip.extraWalls, 'h.001')} />
  <path class="cross" d={along(slip.extraWalls, 'm-.09 -.09l.18 .18m0 -.18l-.18 .18')} />
{/if}

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .ring {
    stroke: var(--accent);
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }

  .marked {
    fill: var(--accent);
    opacity: 0.2;
  }

  .marked.dead {
    fill: var(--error);
  }

  .glow {
    stroke: var(--heat);
    stroke-width: 0.26;
    opacity: 0.6;
  }

  .missing {
    stroke: var(--wall);
    stroke-width: 0.08;
    stroke-dasharray: 0.1 0.2;
  }

  .badge {
    stroke: var(--cause);
    stroke-width: 0.4;
  }

  .cross {
    stroke: var(--cell);
    stroke-width: 0.06;
  }

  .doubt {
    stroke: var(--cause);
    stroke-width: 0.06;
    stroke-dasharray: 0.07 0.12;
  }
</style>
