<!-- @component Four corners to drag onto a grid. A drag anywhere moves the nearest one, so the
finger need not hide it. -->
<script lang="ts">
  import Button from '../components/Button.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { recognise, type Drag, type Point } from '../touch/gestures';
  import type { Photo, Spot } from './photo';
  import PhotoView from './PhotoView.svelte';
  import Problem from './Problem.svelte';
  import type { Corners, Scanning } from './scanning.svelte';
  import Stage from './Stage.svelte';

  const ARROWS: Partial<Record<string, Spot>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let { scanning, photo, corners }: { scanning: Scanning; photo: Photo; corners: Corners } =
    $props();

  function dragCorners(surface: HTMLElement): () => void {
    function drag(start: Point): Drag {
      const box = surface.getBoundingClientRect();
      const scale = photo.width / box.width;
      const [x, y] = [(start.x - box.x) * scale, (start.y - box.y) * scale];
      const away = (corner: Spot): number => Math.hypot(corner[0] - x, corner[1] - y);
      const from = corners.reduce((near, other) => (away(other) < away(near) ? other : near));
      const which = corners.indexOf(from);
      return {
        move: (to) =>
          scanning.moveCorner(which, [
            from[0] + (to.x - start.x) * scale,
            from[1] + (to.y - start.y) * scale,
          ]),
      };
    }
    return recognise(surface, { drag, hold: drag, tap() {}, pinch() {}, pinchEnd() {} });
  }

  function nudge(event: KeyboardEvent, which: number, [x, y]: Spot): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = Math.max(photo.width, photo.height) / 100;
    scanning.moveCorner(which, [x + arrow[0] * step, y + arrow[1] * step]);
  }
</script>

<Stage>
  {#snippet picture()}
    <div class="room">
      <PhotoView {photo}>
        <div class="surface" data-surface {@attach dragCorners}>
          <svg viewBox="0 0 {photo.width} {photo.height}" aria-hidden="true">
            <path d="M0 0H{photo.width}V{photo.height}H0Z M{corners.join(' ')}Z" />
            <polygon points={corners.join(' ')} />
          </svg>
          {#each corners as corner, which (which)}
            <button
              type="button"
              aria-label={t('scan-corner', { number: which + 1 })}
              style:left="{(100 * corner[0]) / photo.width}%"
              style:top="{(100 * corner[1]) / photo.height}%"
              onkeydown={(event) => nudge(event, which, corner)}
            ></button>
          {/each}
        </div>
      </PhotoView>
    </div>
  {/snippet}
  {#if scanning.problem}
    <Problem problem={scanning.problem} />
  {:else}
    <p role="status">{t(scanning.puzzles.length > 0 ? 'scan-drag' : 'scan-no-grid')}</p>
  {/if}
  <Button kind="primary" onclick={() => scanning.readBetweenCorners()}>{t('scan-read')}</Button>
  <Button kind="quiet" onclick={() => scanning.startOver()}>{t('scan-another')}</Button>
</Stage>

<style>
  /* Leaves room for a handle on the photo's very edge. */
  .room {
    display: grid;
    place-items: center;
    width: calc(100cqw - 2 * var(--space-3));
    height: calc(100cqh - 2 * var(--space-3));
    container-type: size;
  }

  .surface {
    position: absolute;
    inset: 0;
    touch-action: none;
  }

  svg {
    display: block;
    overflow: visible;
  }

  path {
    fill: rgb(0 0 0 / 45%);
    fill-rule: evenodd;
  }

  polygon {
    fill: none;
    stroke: white;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  button {
    position: absolute;
    width: var(--tap);
    height: var(--tap);
    border: 3px solid white;
    border-radius: 50%;
    box-shadow:
      inset 0 0 0 3px var(--accent),
      0 1px 4px rgb(0 0 0 / 50%);
    translate: -50% -50%;
    cursor: grab;
    touch-action: none;
  }
</style>
