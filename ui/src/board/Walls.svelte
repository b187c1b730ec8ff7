<!-- @component The faint lines and bold walls of a board, inside an SVG whose unit is one cell. -->
<script lang="ts">
  import { enclosedPath, linePath, wallPath, type Shape } from './geometry';

  let { shape }: { shape: Shape } = $props();
</script>

<path class="enclosed" d={enclosedPath(shape)} />
<path class="lines" d={linePath(shape)} />
<path class="walls" d={wallPath(shape)} />

<style>
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
    shape-rendering: crispEdges;
  }

  /* Or a small hole would pass for a region. */
  .enclosed {
    fill: var(--wall);
    fill-opacity: 0.35;
  }

  .lines {
    stroke: var(--line);
    stroke-width: var(--line-width, 1px);
  }

  .walls {
    stroke: var(--wall);
    stroke-width: var(--wall-width);
    stroke-linecap: square;
  }
</style>
