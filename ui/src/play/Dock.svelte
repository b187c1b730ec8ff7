<!--
@component
The controls under the thumb, which never move. Status rows and the hint rise above them.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { session } from '../app/session.svelte';
  import { digitBit, regionSizes } from '../board/geometry';
  import NumberPad from '../components/NumberPad.svelte';
  import Rules from '../components/Rules.svelte';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { arrival } from './arrival.svelte';
  import Aside from './Aside.svelte';
  import AssistRow from './AssistRow.svelte';
  import type { Controls } from './controls.svelte';
  import HintPanel from './HintPanel.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    game: GameView;
    controls: Controls;
    /** Pixels above the dock that the board does not need, or null when the two are side by side. */
    spare: number | null;
    /** How far the dock's rows reach up over the board's space. */
    overhang?: number;
  }

  let { game, controls, spare, overhang = $bindable() }: Props = $props();

  /** The height of one row above the controls, which is always kept free. */
  const ROW = 48;
  /** Room for a hint's words: what four lines need, and all that is of use. */
  const [LEAST_WORDS, MOST_WORDS] = [92, 168];
  const ACTIONS = 52;
  /** The height of the rules, which fill a tall side column. */
  const REMINDER = 290;

  let free = $state(ROW);
  let asideHeight = $state(0);

  $effect(() => {
    if (!arrival.showsHint) return;
    arrival.showsHint = false;
    untrack(() => controls.hint());
  });

  const { selection, picked, hinting, camera } = $derived(controls);
  const puzzle = $derived(game.puzzle);
  const sizes = $derived(regionSizes(puzzle));
  const picking = $derived(!selection.several && (session.settings.numberFirst || picked !== null));
  const cells = $derived(picking ? [] : selection.cells);
  const fitting = $derived.by(() => {
    const largest = cells.map((cell) => sizes[cell] ?? game.largest);
    return cells.length > 0 ? Math.max(...largest) : game.largest;
  });
  const active = $derived.by(() => {
    if (picked) return digitBit(picked.digit);
    const open = controls.asNotes ? cells.filter((cell) => !game.numbers[cell]) : [];
    return open.reduce((shared, cell) => shared & (game.notes[cell] ?? 0), open.length ? -1 : 0);
  });

  const bare = $derived(camera.focus && !game.whatIf);
  const room = $derived(free + (spare ?? 0));
  const words = $derived(
    spare === null
      ? room - (bare ? ACTIONS : 0)
      : Math.min(Math.max(room, LEAST_WORDS), camera.zoom > 1 ? LEAST_WORDS + 20 : MOST_WORDS),
  );

  $effect(() => {
    const height = hinting.open && !game.paused ? words + (bare ? ACTIONS : 0) : asideHeight;
    overhang = spare === null ? 0 : Math.max(height - free, 0);
  });
</script>

<div class={['dock', { bare, beside: spare === null, 'two-rows': game.largest > 7 }]}>
  <div class="free" bind:clientHeight={free}>
    {#if free > REMINDER + (hinting.open ? MOST_WORDS : ROW)}
      <div class="reminder muted">
        <Rules />
        <p class="with-keyboard">{t('keys-reminder')}</p>
      </div>
    {/if}
    <div class="aside" bind:clientHeight={asideHeight} hidden={hinting.open && !game.paused}>
      <Aside {game} {controls} rows={Math.floor((room + 10) / ROW)} />
    </div>
  </div>
  <div class="assist" style:--hint-height="{words + ACTIONS}px">
    {#if hinting.open && !game.paused}<div class="hint">
        <HintPanel {hinting} shape={puzzle} />
      </div>{/if}
    {#if !bare}<AssistRow {game} {controls} />{/if}
  </div>
  <div class="keys" inert={game.paused}>
    <Tools {game} {controls} />
    <div class="pad">
      <NumberPad
        size={game.largest}
        {fitting}
        notes={controls.asNotes}
        {active}
        onPress={(digit) => controls.pressDigit(digit, false)}
        onLongPress={(digit) => controls.pressDigit(digit, true)}
      />
    </div>
  </div>
</div>

<style>
  .dock {
    --tools-height: clamp(46px, 7cqh, 60px);
    --pad-height: clamp(56px, 16cqh - 44px, 84px);
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0 clamp(0px, 12.5vw - 38px, 10px) clamp(2px, 5cqh - 29px, 14px);
  }

  .two-rows {
    --pad-height: clamp(88px, 15cqh, 120px);
  }

  .free {
    position: relative;
    flex: 1 0 48px;
  }

  .bare .free {
    flex-basis: 0;
  }

  .aside {
    position: absolute;
    inset: auto 0 0;
  }

  .assist {
    position: relative;
  }

  .hint {
    position: absolute;
    inset: auto 3px 0;
    display: flex;
    max-height: var(--hint-height);
  }

  .keys[inert] {
    opacity: 0.35;
  }

  .pad {
    height: var(--pad-height);
  }

  .reminder {
    display: grid;
    gap: var(--space-3);
    margin: var(--space-3) 3px;
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 15px;
  }

  @media not (any-pointer: fine) {
    .with-keyboard {
      display: none;
    }
  }

  .beside {
    padding: 0 2px 4px;
  }

  /* A tablet's or a desktop's column has room for a keypad. */
  @container screen (min-height: 600px) {
    .beside {
      --tools-height: 64px;
      --pad-height: min(30cqh, 260px);
      --pad-columns: 3;
      --pad-type: 1.4;
      padding: 0 var(--space-4) var(--space-4);
    }
  }
</style>
