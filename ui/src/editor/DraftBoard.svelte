<!-- @component The draft on a board, with the region being drawn and the cells of the finding. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { HOLE, isHole, NO_REGION, pathOver } from '../board/geometry';
  import { addMark, type Mark } from '../board/marks';
  import { MAX_REGION_SIZE, type EditorView } from '../generated/api';
  import type { Drafting } from './drafting.svelte';
  import Photo from './Photo.svelte';
  import Pointers from './Pointers.svelte';

  interface Props {
    view: EditorView;
    drafting: Drafting;
  }

  let { view, drafting }: Props = $props();

  const MARKS: Record<string, Mark | undefined> = {
    open: { tint: 'region' },
    wrong: { mistake: true },
    dead: { tint: 'dead' },
  };

  const GHOST = 'm.14 .14h.72v.72h-.72z';

  let board: Board;

  const photo = $derived(drafting.showsPhoto ? drafting.examining.tracing?.photo : undefined);
  const finding = $derived(drafting.finding);
  const pending = $derived(drafting.traced.length > 0 ? drafting.traced : (drafting.picked ?? []));
  const puzzle = $derived.by(() => {
    const regions = [...view.puzzle.regions];
    for (const cell of view.undrawn) regions[cell] = NO_REGION;
    const [first = 0] = pending;
    const cut = isHole(view.puzzle, first) ? NO_REGION : HOLE;
    const next = drafting.isCutting ? cut : Math.max(...regions, HOLE) + 1;
    for (const cell of pending) {
      if (next !== NO_REGION || regions[cell] === HOLE) regions[cell] = next;
    }
    return { ...view.puzzle, regions };
  });
  const marks = $derived.by(() => {
    const { kind = '', cells = [], slip } = finding ?? {};
    // A tint would hide the picture that is being traced.
    const marks = addMark({}, photo ? [] : view.undrawn.filter((cell) => !isHole(puzzle, cell)), {
      tint: 'near',
    });
    if (!photo || kind === 'wrong') addMark(marks, cells, MARKS[kind] ?? {});
    if (slip && !slip.kind.endsWith('_wall')) addMark(marks, cells, { tint: 'cause' });
    const clashing = view.clashes.flatMap((clash) => ('cells' in clash ? clash.cells : clash.cell));
    addMark(marks, clashing, { mistake: true });
    if (drafting.isCutting) return marks;
    return addMark(marks, pending, { tint: pending.length > MAX_REGION_SIZE ? 'dead' : 'same' });
  });

  /** Moves the selection and the focus. */
  export function step(dx: number, dy: number): void {
    board.step(dx, dy);
  }
</script>

<Board
  bind:this={board}
  {puzzle}
  numbers={view.numbers}
  {marks}
  labels
  reveal={finding?.slip?.cells ?? (finding?.walls && finding.cells)}
  bind:selected={drafting.selected}
  showSelection={pending.length === 0 && drafting.held === null && !drafting.completing.isOpen}
  bind:zoom={drafting.zoom}
  onTap={(cell) => drafting.tap(cell)}
  onStroke={() => drafting.stroke()}
>
  {#snippet underlay()}
    {#if photo}<Photo href={photo} width={puzzle.width} height={puzzle.height} />{/if}
    {#if drafting.isCutting}
      <path class="holes" d={pathOver(puzzle, (cell) => isHole(puzzle, cell), GHOST)} />
    {/if}
  {/snippet}
  {#snippet overlay()}
    <Pointers
      shape={puzzle}
      {finding}
      doubts={drafting.examining.doubts}
      isOverPhoto={photo !== undefined}
    />
  {/snippet}
</Board>

<style>
  .holes {
    fill: none;
    stroke: var(--muted);
    stroke-dasharray: 2 3;
    opacity: 0.6;
    vector-effect: non-scaling-stroke;
  }
</style>
