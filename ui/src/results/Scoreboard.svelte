<!-- @component A result, alone or against a friend's with the winner named. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { nameOf } from '../friends/words';
  import type { Duel, Score } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { describeHelp, describeRule, describeVerdict, figuresOf } from './words';

  let { score, duel }: { score: Score; duel?: Duel } = $props();

  const won = $derived(duel && duel.verdict.type !== 'tie' ? duel.verdict.won : null);
</script>

{#snippet figures(of: Score)}
  <b class="figures">{figuresOf(of).time}</b>
  <span>{describeHelp(of)}</span>
{/snippet}

{#snippet side(who: string, of: Score, winner: boolean)}
  <div class={{ winner }}>
    <dt>
      {#if winner}<Trophy size={14} />{/if}{who}
    </dt>
    <dd>{@render figures(of)}</dd>
  </div>
{/snippet}

{#if duel}
  <h3>{describeVerdict(duel)}</h3>
  <dl>
    {@render side(t('result-you'), score, won === true)}
    {@render side(nameOf(duel.name), duel.rival, won === false)}
  </dl>
  <p class="muted">{describeRule(score, duel.rival)}</p>
{:else}
  <p class="alone">{@render figures(score)}</p>
{/if}

<style>
  .alone b {
    margin-right: var(--space-1);
    font-size: clamp(1.5rem, 4.6vh, 2.5rem);
    font-weight: 800;
    line-height: 1.1;
  }

  h3,
  dt {
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7rem), 1fr));
    gap: var(--space-2);
    margin: clamp(4px, 1vh, 8px) 0;
    font-size: var(--text-small);
  }

  dl div {
    padding: var(--space-1);
    border: 2px solid var(--line);
    border-radius: var(--radius);
  }

  dl .winner {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  dt {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    font-weight: 600;
  }

  dd b {
    font-size: var(--text-large);
    line-height: 1.1;
  }

  dd span {
    display: inline-block;
  }
</style>
