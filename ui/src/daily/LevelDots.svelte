<!-- @component A Daily's level as one to five dots. -->
<script lang="ts">
  import { LEVELS } from '../app/offer';
  import type { Level } from '../generated/api';

  let { level }: { level: Level } = $props();

  const count = $derived(LEVELS.indexOf(level) + 1);
</script>

<span aria-hidden="true">
  {#each { length: count }, dot (dot)}<i></i>{/each}
</span>

<style>
  span {
    display: flex;
    gap: 2px;
  }

  i {
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: currentColor;
  }
</style>
