<!-- @component A group of options under one label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, aside, children }: { label: string; aside?: string; children: Snippet } = $props();
</script>

<fieldset>
  <legend>
    {label}
    {#if aside}<span class="muted">{aside}</span>{/if}
  </legend>
  {@render children()}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: var(--space-2);
    padding: 0;
    font-weight: 700;
  }

  span {
    margin-left: var(--space-1);
    font-weight: 400;
  }
</style>
