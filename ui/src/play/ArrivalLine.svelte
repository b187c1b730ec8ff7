<!-- @component What came with a link: the rules, a time to beat, and the way to the installed app. -->
<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import { device } from '../app/device.svelte';
  import type { GameView } from '../generated/api';
  import { formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import NewcomerLine from './NewcomerLine.svelte';

  interface Props {
    game: GameView;
    /** Opens the rules. Without it, there is no room to offer them. */
    showRules?: () => void;
  }

  let { game, showRules }: Props = $props();

  const untouched = $derived(!game.canUndo && !game.canRedo);
  const appLink = $derived(
    game.brought && untouched && device.platform.appLinkTo?.(game.toBeatCode ?? game.code),
  );
  const toBeat = $derived(game.challenge);
</script>

{#if game.brought && untouched && showRules}<NewcomerLine onAsk={showRules} />{/if}
{#if toBeat || appLink}
  <div>
    {#if toBeat}
      <p>
        {t('time-to-beat', { time: formatTime(toBeat.seconds * 1000), hints: toBeat.hints })}
        {#if untouched && !appLink}<small class="muted">{t('duel-rule')}</small>{/if}
      </p>
    {/if}
    {#if appLink}<a href={appLink}><ExternalLink size={16} />{t('open-in-app')}</a>{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: 48px;
    padding: 0 var(--space-2);
    font-size: 14px;
    font-weight: 500;
    line-height: 1.1;
  }

  small {
    display: block;
    margin-top: 2px;
    font-size: 12px;
  }

  p {
    text-align: center;
  }

  a {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    height: var(--tap);
    color: var(--accent);
    font-weight: 600;
  }
</style>
