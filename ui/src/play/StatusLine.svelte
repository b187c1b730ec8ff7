<!-- @component One line for whatever matters most right now, with the actions that go with it. -->
<script lang="ts">
  import Button from '../components/Button.svelte';
  import type { Line } from './status';

  let { line }: { line: Line | null } = $props();
</script>

<div class={['line', { quiet: !line }]}>
  <p role="status" class={{ alarm: line?.alarm }}>{line?.text}</p>
  {#if line?.action}<Button
      kind={line.action.primary && 'primary'}
      compact
      onclick={line.action.run}
    >
      {line.action.label}
    </Button>{/if}
</div>

<style>
  .line {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: 48px;
    padding: 0 var(--space-2);
  }

  /* It stays in the page, or a screen reader would miss its first words. */
  .quiet {
    min-height: 0;
  }

  .line > :global(button) {
    flex: none;
    max-width: 62%;
  }

  p {
    font-size: var(--line-type);
    font-weight: 500;
    line-height: 1.1;
  }

  p:empty {
    position: absolute;
  }

  .alarm {
    color: var(--error);
    font-weight: 600;
  }
</style>
