<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    checked: boolean;
    disabled?: boolean;
    onChange: (checked: boolean) => void;
  }

  let { label, detail, checked, disabled, onChange }: Props = $props();
</script>

<button
  type="button"
  role="switch"
  aria-checked={checked}
  {disabled}
  onclick={() => onChange(!checked)}
>
  <span class="words">
    <span>{label}</span>
    {#if detail}<span class="muted">{detail}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    min-height: var(--tap);
    text-align: start;
  }

  button:disabled {
    opacity: 0.4;
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .track {
    flex: none;
    width: 48px;
    height: 28px;
    padding: 4px;
    border: 2px solid var(--muted);
    border-radius: 14px;
  }

  .track::after {
    content: '';
    display: block;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--muted);
    transition: transform var(--brief);
  }

  [aria-checked='true'] .track {
    border-color: var(--accent);
    background: var(--accent);
  }

  [aria-checked='true'] .track::after {
    background: var(--on-accent);
    transform: translateX(20px);
  }
</style>
