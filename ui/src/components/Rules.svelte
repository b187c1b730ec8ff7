<!-- @component The two rules, each beside its picture. -->
<script lang="ts">
  import Walls from '../board/Walls.svelte';
  import { t } from '../i18n/i18n.svelte';

  const SHAPE = { width: 3, height: 3, regions: [0, 0, 1, 0, 0, 1, 2, 2, 1] };
  const RULES = [
    { key: 'rule-regions', numbers: [1, 4, 0, 3, 2, 0, 0, 0, 0], lit: [0, 1, 3, 4], bad: false },
    { key: 'rule-touching', numbers: [0, 0, 0, 0, 2, 0, 0, 0, 2], lit: [4, 8], bad: true },
  ];
</script>

{#each RULES as { key, numbers, lit, bad } (key)}
  <div class="rule">
    <svg viewBox="0 0 3 3" aria-hidden="true" class={{ bad }}>
      {#each numbers as number, cell (cell)}
        <g transform="translate({cell % 3} {Math.floor(cell / 3)})">
          <rect width="1" height="1" class={{ lit: lit.includes(cell) }} />
          <text x="0.5" y="0.71">{number || ''}</text>
        </g>
      {/each}
      <Walls shape={SHAPE} />
      {#if bad}<path class="cross" d="M1.84 1.84l.32.32m0-.32l-.32.32" />{/if}
    </svg>
    <p>{t(key)}</p>
  </div>
{/each}

<style>
  .rule {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  p {
    min-width: 0;
  }

  svg {
    --wall-width: 2px;
    flex: none;
    width: 96px;
    height: 96px;
    overflow: visible;
  }

  rect {
    fill: var(--cell);
  }

  .lit {
    fill: var(--cell-same);
  }

  text {
    fill: var(--ink);
    font-size: 0.6px;
    font-weight: 700;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  .bad .lit {
    fill: var(--cell-mistake);
  }

  .cross {
    stroke: var(--error);
    stroke-width: 0.1;
    stroke-linecap: round;
  }
</style>
