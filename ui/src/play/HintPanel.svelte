<!-- @component The open hint. It rises above the tools, so that the player can make the move. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import X from '@lucide/svelte/icons/x';
  import { messages } from '../app/messages.svelte';
  import { navigation } from '../app/navigation.svelte';
  import type { Shape } from '../board/geometry';
  import Button from '../components/Button.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Scroller from '../components/Scroller.svelte';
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

  /** The keyboard's focus must not go with the panel. */
  function returnFocus(): () => void {
    const opener = document.activeElement as HTMLElement | null;
    return () => {
      queueMicrotask(() => document.activeElement === document.body && opener?.focus());
    };
  }
</script>

<section aria-label={t('explanation')} {@attach returnFocus}>
  <Scroller>
    <div class="words">
      <h2>{title}</h2>
      <p data-hint={hint ? '' : undefined}>{text}</p>
    </div>
  </Scroller>
  <div class="close">
    <IconButton icon={X} label={t(hint ? 'close' : 'cancel')} onclick={() => hinting.close()} />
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
      <Button compact onclick={() => hinting.finish('rewind')}>
        {t('rewind', { count: subject.rewindMoves })}
      </Button>
      <Button kind="primary" compact onclick={() => hinting.finish('apply_hint')}>
        {t('take-out')}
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
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
    margin: 0 3px 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .words {
    min-height: var(--tap);
    padding: 6px var(--tap) 2px var(--space-3);
    font-size: clamp(0.875rem, 2.1vmax, 1.125rem);
    line-height: 1.22;
  }

  .close {
    position: absolute;
    top: 0;
    right: 0;
    color: var(--muted);
  }

  h2 {
    color: var(--accent);
    font-size: inherit;
  }

  /* The title runs into the text, which saves a line. */
  @container aside (max-height: 169px) {
    h2 {
      float: left;
      margin-right: 0.5em;
    }
  }

  .actions {
    display: flex;
    flex: none;
    gap: 2px;
    align-items: center;
    height: 48px;
    padding: 0 2px;
  }

  .space {
    flex: 1;
  }

  .actions > :global(.compact.compact) {
    padding-inline: var(--space-2);
  }

  .actions > :global(button:last-child:not(:first-child)) {
    min-width: 88px;
    margin-left: var(--space-1);
  }
</style>
