<!-- @component One cell: its number or notes, its marks, and what a screen reader says of it. -->
<script lang="ts">
  import { cellLabel } from './cell-label';
  import { digitBit, digitsOf } from './geometry';
  import type { Look } from './look';

  let { look }: { look: Look } = $props();

  const { name, clue, shown, notes, region, regionSize, mistake, trial, colour, layout } =
    $derived(look);
  // Apart from `look`, so that taking one note out leaves the others be.
  const { crossed, stressed } = $derived(look);
  const label = $derived(
    cellLabel({ name, number: shown, clue, notes, region, regionSize, mistake, trial, colour }),
  );
</script>

<div
  role="gridcell"
  class={['square', look.tint, trial, { clue, mistake, preview: shown !== look.number && !trial }]}
  tabindex={look.tabbable ? 0 : -1}
  aria-label={label}
  aria-selected={look.selected}
  aria-readonly={look.readonly || undefined}
  data-index={look.cell}
  data-cell={name}
  data-value={look.number || ''}
>
  {#if shown > 0}
    <span class="number">{shown}</span>
  {:else}
    {#each digitsOf(notes) as digit (digit)}
      <span
        class={[
          'note',
          { crossed: crossed & digitBit(digit), stressed: stressed & digitBit(digit) },
        ]}
        style:--x={layout.place(digit).x}
        style:--y={layout.place(digit).y}
      >
        {digit}
      </span>
    {/each}
  {/if}
</div>

<style>
  .square {
    display: grid;
    grid-template: var(--size) / var(--size);
    color: var(--entry);
    font-size: calc(var(--size) * 0.6);
    line-height: var(--size);
    text-align: center;
    outline: none;
  }

  .clue {
    color: var(--ink);
    font-weight: 800;
  }

  /* Only where needed: each positioned box is a layer that every frame has to walk. */
  .target,
  .cause,
  .mistake,
  .supposed,
  .follows,
  .square:focus-visible {
    position: relative;
  }

  .target {
    background: var(--cell-same);
  }

  .cause {
    background: var(--cell-cause);
  }

  .mistake {
    background: var(--cell-mistake);
    color: var(--error);
  }

  .dead {
    background: repeating-linear-gradient(135deg, var(--cell-mistake) 0 4px, var(--cell) 4px 7px);
  }

  .target::after,
  .cause::after {
    content: '';
    position: absolute;
    inset: 2px;
    border: 2px solid var(--accent);
    border-radius: 3px;
  }

  .cause::after {
    border: 2px dashed var(--cause);
  }

  .square:focus-visible::after {
    content: '';
    position: absolute;
    inset: 1px;
    border: 3px solid var(--accent);
  }

  /* A folded corner, so that a mistake shows without its colour. */
  .mistake::before {
    content: '';
    position: absolute;
    top: 0;
    right: 0;
    border: calc(var(--size) * 0.16) solid var(--error);
    border-bottom-color: transparent;
    border-left-color: transparent;
  }

  .preview .number,
  .supposed .number,
  .follows .number {
    position: absolute;
    inset: 13%;
    border: 1.5px dashed currentColor;
    border-radius: 50%;
    font-size: 0.85em;
    line-height: calc(var(--size) * 0.74 - 3px);
  }

  .supposed .number {
    border: 1.5px solid var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }

  .note {
    grid-area: 1 / 1;
    width: 1.1em;
    height: 1.1em;
    margin: calc(var(--size) * var(--y) - 0.55em) 0 0 calc(var(--size) * var(--x) - 0.55em);
    color: var(--note);
    font-size: var(--note-size);
    font-weight: 500;
    line-height: 1.1em;
  }

  .stressed {
    color: var(--ink);
    font-size: calc(var(--note-size) * 1.15);
    font-weight: 800;
  }

  .crossed {
    border: 1px solid;
    border-radius: 50%;
    background: linear-gradient(135deg, transparent 47%, var(--error) 47% 53%, transparent 53%);
    line-height: calc(1.1em - 2px);
    color: var(--error);
    font-weight: 700;
  }
</style>
