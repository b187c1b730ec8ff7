<!-- @component The open hint. It rises above the tools, so that the player can make the move. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import X from '@lucide/svelte/icons/x';
  import { messages } from '../app/messages.svelte';
  import { navigation } from '../app/navigation.svelte';
  import type { Shape } from '../board/geometry';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import { textOf } from '../hints/frames';
  import Stepper from '../hints/Stepper.svelte';
  import { t } from '../i18n/i18n.svelte';
  import type { Hinting } from './hinting.svelte';

  let { hinting, shape }: { hinting: Hinting; shape: Shape } = $props();

  const hint = $derived(hinting.hint);
  const subject = $derived(hint?.subject);
  const topic = $derived(hint?.advised?.topic);
  const title = $derived(t(hint?.telling.title ?? 'hint'));
  const text = $derived(hinting.frame ? textOf(hinting.frame, shape) : t('hint-searching'));
  const walk = $derived(hinting.explained ? (hint?.telling.walk.length ?? 0) : 0);

  $effect(() => messages.announce(hinting.explained ? text : `${title}. ${text}`));

  /** Takes the keyboard's focus from the button that the panel covers, and hands it back. */
  function borrowFocus(panel: HTMLElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    if (opener?.matches('[data-asks-hint]')) [...panel.querySelectorAll('button')].at(-1)?.focus();
    return () => {
      queueMicrotask(() => document.activeElement === document.body && opener?.focus());
    };
  }
</script>

<section aria-label={t('explanation')} {@attach borrowFocus}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="words" tabindex="0">
    <IconButton icon={X} label={t(hint ? 'close' : 'cancel')} onclick={() => hinting.close()} />
    <h2>{title}</h2>
    <p data-hint={hint ? '' : undefined}>{text}</p>
  </div>
  <div class="actions">
    {#if topic}
      <IconButton
        icon={GraduationCap}
        label={t('open-lesson')}
        onclick={() => navigation.go({ name: 'learn', lesson: topic })}
      />
    {/if}
    <span class="space"></span>
    {#if walk > 0}<Stepper count={walk} bind:position={hinting.position} />{/if}
    {#if subject?.type === 'wrong_number' && hinting.explained}
      <Button compact onclick={() => hinting.whyWrong(subject.number.cell)}>
        {t('why-wrong')}
      </Button>
    {/if}
    {#if subject?.type === 'why_wrong'}
      <Button kind="primary" compact onclick={() => hinting.finish('rewind')}>
        {t('rewind', { count: subject.rewindMoves })}
      </Button>
    {:else if hint}
      <Button
        kind="primary"
        compact
        onclick={() => (hinting.explained ? hinting.finish('apply_hint') : hinting.advance())}
      >
        {t(hinting.explained ? 'apply' : 'show-reason')}
      </Button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    min-width: 0;
    flex-direction: column;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .words {
    flex: 1 1 auto;
    min-height: 52px;
    padding: var(--space-2) var(--space-3) 0;
    overflow-y: auto;
    outline-offset: -3px;
  }

  .words :global(button) {
    float: right;
    margin: -8px -12px -4px 0;
    color: var(--muted);
  }

  h2 {
    color: var(--accent);
    font-size: 0.875rem;
  }

  p {
    font-size: clamp(0.875rem, 2.2cqh, 1.0625rem);
    line-height: 1.25;
  }

  .actions {
    display: flex;
    flex: none;
    gap: 2px;
    align-items: center;
    height: 50px;
    padding: 0 3px;
  }

  .space {
    flex: 1;
  }

  .actions > :global(button:last-child:not(:first-child)) {
    min-width: 88px;
    margin-left: var(--space-1);
  }
</style>
