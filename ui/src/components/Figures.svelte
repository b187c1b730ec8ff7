<!-- @component A row of large figures, each over its name. -->
<script lang="ts">
  let { figures }: { figures: { name: string; value: string | number }[] } = $props();
</script>

<dl>
  {#each figures as { name, value } (name)}
    <div>
      <dt class="muted">{name}</dt>
      <dd class="figures">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    gap: var(--space-2);
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dd {
    font-size: 1.5rem;
    font-weight: 700;
    line-height: 1.2;
  }
</style>
