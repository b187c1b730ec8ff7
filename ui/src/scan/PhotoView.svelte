<!-- @component The photo, as large as its parent allows, with `children` laid exactly over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Photo } from './photo';

  let { photo, children }: { photo: Photo; children?: Snippet } = $props();

  function paint(canvas: HTMLCanvasElement): void {
    [canvas.width, canvas.height] = [photo.width, photo.height];
    canvas.getContext('2d')?.drawImage(photo.bitmap, 0, 0);
  }
</script>

<div class="photo" style:--shape={photo.width / photo.height}>
  <canvas {@attach paint}></canvas>
  {@render children?.()}
</div>

<style>
  /* Its size comes from the room that Stage gives. */
  .photo {
    position: relative;
    width: min(100cqw, 100cqh * var(--shape));
    aspect-ratio: var(--shape);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: var(--space-1);
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
