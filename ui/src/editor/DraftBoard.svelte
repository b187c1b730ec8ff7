<!-- @component The draft on a board, with the region being drawn and the cells of the finding. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { NO_REGION } from '../board/geometry';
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

  let board: Board;

  const photo = $derived(drafting.showsPhoto ? drafting.examining.tracing?.photo : undefined);
  const finding = $derived(drafting.examining.finding);
  const pending = $derived(drafting.traced.length > 0 ? drafting.traced : (drafting.picked ?? []));
  const puzzle = $derived.by(() => {
    const regions = [...view.puzzle.regions];
    for (const cell of view.undrawn) regions[cell] = NO_REGION;
    const next = Math.max(...regions) + 1;
    for (const cell of pending) regions[cell] = next;
    return { ...view.puzzle, regions };
  });
  const marks = $derived.by(() => {
    const { kind = '', cells = [], slip } = finding ?? {};
    // A tint would hide the picture that is being traced.
    const marks = addMark({}, photo ? [] : view.undrawn, { tint: 'near' });
    if (!photo || kind === 'wrong') addMark(marks, cells, MARKS[kind] ?? {});
    if (slip && !slip.kind.endsWith('_wall')) addMark(marks, cells, { tint: 'cause' });
    const clashing = view.clashes.flatMap((clash) => ('cells' in clash ? clash.cells : clash.cell));
    addMark(marks, clashing, { mistake: true });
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
  reveal={finding?.slip?.cells}
  bind:selected={drafting.selected}
  showSelection={pending.length === 0 && drafting.held === null}
  bind:zoom={drafting.zoom}
  onTap={(cell) => drafting.tap(cell)}
  onStroke={() => drafting.stroke()}
>
  {#snippet underlay()}
    {#if photo}<Photo href={photo} width={puzzle.width} height={puzzle.height} />{/if}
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
