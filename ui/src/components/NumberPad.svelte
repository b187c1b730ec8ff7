<!-- @component The numbers 1 to `size` in fixed places. Those above `fitting` are switched off. -->
<script lang="ts">
  import { digitBit, range } from '../board/geometry';
  import { t } from '../i18n/i18n.svelte';
  import { onHold } from '../touch/presses';

  interface Props {
    /** Each press answers a question, so a double tap must not answer the next. */
    once?: boolean;
    size: number;
    fitting?: number;
    /** Draws the keys as notes. */
    notes?: boolean;
    /** A `DigitSet` of the keys to show as pressed. */
    active?: number;
    onPress: (digit: number) => void;
    onLongPress?: (digit: number) => void;
  }

  let {
    size,
    fitting = size,
    notes = false,
    active = 0,
    onPress,
    onLongPress,
    once = false,
  }: Props = $props();

  // More than seven keys in a row would be narrower than a finger.
  const columns = $derived(size > 7 ? 5 : size);
</script>

<div class={['pad', { notes }]} role="group" aria-label={t('number-pad')} style:--columns={columns}>
  {#each range(size) as index (index)}
    {const digit = $derived(index + 1)}
    <button
      type="button"
      disabled={digit > fitting}
      aria-pressed={(active & digitBit(digit)) !== 0}
      data-once={once || undefined}
      data-key
      onclick={() => onPress(digit)}
      {@attach onLongPress && onHold(() => onLongPress(digit))}
    >
      <span>{digit}</span>
    </button>
  {/each}
</div>

<style>
  .pad {
    --across: var(--pad-columns, var(--columns));
    display: grid;
    grid-template-columns: repeat(var(--across), 1fr);
    height: 100%;
    /* Seven keys need the margins of a narrow screen too. */
    margin-inline: min(0px, 50% - var(--across) * var(--tap) / 2);
  }

  /* The gap between keys is padding, so that it still takes a tap. */
  button {
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 3px;
    outline-offset: -3px;
    touch-action: none;
  }

  span {
    display: grid;
    place-items: center;
    height: 100%;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--accent);
    font-size: calc(28px * var(--pad-type, 1));
    font-weight: 600;
    line-height: 1;
  }

  .notes span {
    border: 1.5px dashed var(--muted);
    background: none;
    color: var(--note);
    font-size: calc(18px * var(--pad-type, 1));
  }

  button:active:enabled span {
    background: var(--accent-soft);
  }

  button[aria-pressed='true']:enabled span {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .notes button[aria-pressed='true']:enabled span {
    border-style: solid;
    background: var(--accent-soft);
    color: var(--entry);
    font-weight: 800;
  }

  /* Opacity would make the browser sort the page into layers anew, at a third of all selections. */
  button:disabled span {
    border-color: var(--sunken);
    background: none;
    color: var(--line);
  }
</style>
