<!-- @component What came with a link: a time to beat, the rules, and the way to the installed app. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import { device } from '../app/device.svelte';
  import { hasExperience } from '../app/experience';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import { nameOf } from '../friends/words';
  import type { GameView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import { describeRule, figuresOf } from '../results/words';

  let { game, onRules }: { game: GameView; onRules: () => void } = $props();

  const untouched = $derived(!game.canUndo && !game.canRedo);
  const toBeat = $derived(game.challenge);
</script>

{#if toBeat}
  <p>
    {t(game.challenger ? 'time-to-beat-named' : 'time-to-beat', {
      ...figuresOf(toBeat),
      name: nameOf(game.challenger),
    })}
    {#if untouched}<small class="muted">{describeRule(game, toBeat)}</small>{/if}
  </p>
{/if}
{#if game.brought && untouched}
  {const appLink = $derived(device.platform.appLinkTo?.(game.toBeatCode ?? game.code))}
  <div>
    {#await session.ask({ type: 'overview' }) then { overview }}
      {#if !hasExperience(overview)}
        <Button kind="quiet" compact icon={BookOpen} onclick={onRules}>{t('welcome')}</Button>
      {/if}
      {#if appLink}<a href={appLink}><ExternalLink size={18} />{t('open-in-app')}</a>{/if}
    {/await}
  </div>
{/if}

<style>
  p {
    padding: 2px var(--space-2);
    font-size: var(--line-type);
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
  }

  p:last-child {
    margin-bottom: var(--space-2);
  }

  small {
    display: block;
    margin-top: 2px;
    font-size: 12px;
  }

  div {
    display: flex;
    justify-content: center;
  }

  a {
    display: flex;
    gap: 6px;
    align-items: center;
    height: var(--tap);
    padding: 0 var(--space-2);
    color: var(--accent);
    font-size: 14px;
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
  }
</style>
