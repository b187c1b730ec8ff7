<script lang="ts">
  let { problem }: { problem: { text: string } | null } = $props();
</script>

{#key problem}
  {#if problem}
    <p role="alert" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>{problem.text}</p>
  {/if}
{/key}

<style>
  p {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--cell-mistake);
    color: var(--error);
    font-weight: 600;
  }
</style>
