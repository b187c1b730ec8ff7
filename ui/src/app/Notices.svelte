<!-- @component What floats over every screen: trouble with saving, toasts and announcements. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../components/IconButton.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { messages } from './messages.svelte';
  import { navigation } from './navigation.svelte';
  import { session } from './session.svelte';

  const failing = $derived(session.saveError !== null);
  // Dismissing it holds until saving has worked again.
  let warnOfFailure = $derived(failing);

  $effect(() => messages.follow(navigation.screen));

  /** A screen with a board marks where a toast hides the least, with `data-toasts`. */
  function keepOffBoard(toast: HTMLElement): () => void {
    // The toast may come before its screen.
    let frame = requestAnimationFrame(function follow() {
      const {
        left = 0,
        top = 0,
        width = 0,
      } = document.querySelector('[data-toasts]')?.getBoundingClientRect() ?? {};
      toast.style.cssText = width
        ? `position: fixed; left: ${left + 4}px; top: ${top}px; width: ${width - 8}px`
        : '';
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }

  function onerror(error: unknown): void {
    messages.show(t('unexpected', { reason: String(error) }));
  }
</script>

<svelte:window
  onpointerdown={() => messages.makeWay()}
  onunhandledrejection={(event) => onerror(event.reason)}
/>

{#snippet warning(text: string, dismiss: () => void)}
  <div class="notice" role="alert">
    <p>{text}</p>
    <IconButton icon={X} label={t('dismiss')} onclick={dismiss} />
  </div>
{/snippet}

<div class="notices">
  {#each session.notices as notice (notice)}
    {@render warning(t(`save-${notice}`), () => {
      session.notices = session.notices.filter((other) => other !== notice);
    })}
  {/each}
  {#if warnOfFailure}
    {@render warning(t('save-failed', { reason: session.saveError ?? '' }), () => {
      warnOfFailure = false;
    })}
  {:else if failing}
    <p class="sign">{t('not-saved')}</p>
  {/if}
  <div aria-live="polite">
    {#key messages.toast}
      {#if messages.toast}<p class="notice toast" {@attach keepOffBoard}>
          {messages.toast.text}
        </p>{/if}
    {/key}
  </div>
</div>
<div class="visually-hidden" aria-live="polite">
  {#key messages.announcement}<p>{messages.announcement?.text}</p>{/key}
</div>

<style>
  .notices {
    position: fixed;
    /* Beneath any screen's top bar. */
    inset: calc(var(--safe-top) + clamp(52px, 3vh + 36px, 84px)) var(--safe-right) auto
      var(--safe-left);
    z-index: 2;
    max-width: 480px;
    margin: auto;
    padding: 0 var(--space-2);
    pointer-events: none;
  }

  .notice {
    display: flex;
    align-items: center;
    margin-top: var(--space-1);
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    font-size: 0.875rem;
    line-height: 1.25;
  }

  .notice p {
    flex: 1;
    min-width: 0;
  }

  .notice :global(button) {
    outline-color: var(--paper);
    outline-offset: -4px;
    pointer-events: auto;
  }

  .sign {
    width: fit-content;
    margin: 0 auto;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--error);
    color: var(--paper);
    font-size: 11px;
    font-weight: 700;
  }

  .toast {
    padding: var(--space-3);
  }
</style>
