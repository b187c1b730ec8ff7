<!-- @component A card that a tap opens: a small board or an icon, a title and a few lines. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    /** Says what kind of card it is, above the title. */
    label?: string;
    title: string;
    details: readonly string[];
    /** Stands where there is no `picture`. */
    icon?: Icon;
    picture?: Snippet;
    /** A pastel of the board's, for a card that suggests something. */
    tint?: number;
    /** Makes it a toggle. */
    pressed?: boolean;
    onclick: () => void;
    /** A second, smaller button at the card's end. */
    action?: Snippet;
  }

  let {
    label,
    title,
    details,
    icon: Glyph,
    picture,
    tint,
    pressed,
    onclick,
    action,
  }: Props = $props();
</script>

<div
  class={['card', { tinted: tint !== undefined }]}
  style:background={tint === undefined ? null : `var(--pastel-${tint})`}
>
  <button type="button" aria-pressed={pressed} {onclick}>
    {#if picture || Glyph}
      <span class={['picture', { icon: !picture }]}>
        {#if picture}{@render picture()}{:else if Glyph}<Glyph size={26} />{/if}
      </span>{/if}
    <span class="words">
      {#if label}<span class="label">{label}</span>{/if}
      <b>{title}</b>
      {#each details as detail (detail)}<span class="muted figures">{detail}</span>{/each}
    </span>
  </button>
  {@render action?.()}
</div>

<style>
  .card {
    --thumbnail: 52px;
    display: flex;
    align-items: center;
    padding: 0;
  }

  .tinted {
    border-color: transparent;
  }

  button {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    align-self: stretch;
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    text-align: start;
  }

  button:not(:last-child) {
    padding-right: 0;
  }

  button:active {
    background: var(--sunken);
  }

  .picture {
    --picture-wall: 1px;
    --line-width: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--thumbnail);
    height: var(--thumbnail);
  }

  .icon {
    height: var(--tap);
  }

  .label {
    color: var(--cause);
    font-size: 0.75rem;
    font-weight: 700;
  }

  .words {
    display: grid;
    flex: 1 1 7rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    line-height: 1.2;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .card {
      --thumbnail: 88px;
    }

    button {
      column-gap: var(--space-4);
      padding: var(--space-3) var(--space-4);
    }

    b {
      font-size: 1.125rem;
    }

    .muted {
      font-size: 0.9375rem;
    }
  }
</style>
