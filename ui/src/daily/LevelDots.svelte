<!-- @component A Daily's level as one to four dots. -->
<script lang="ts" module>
  export const DAILY_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
</script>

<script lang="ts">
  import type { Level } from '../generated/api';

  let { level }: { level: Level } = $props();

  const count = $derived(DAILY_LEVELS.findIndex((other) => other === level) + 1);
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
