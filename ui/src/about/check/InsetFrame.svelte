<!-- @component A frame along the edge of the space that the game takes to be safe. -->
<script lang="ts">
  /** The insets, clockwise from the top. */
  let { measured = $bindable() }: { measured?: string } = $props();

  function watch(frame: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      const { top, right, bottom, left } = getComputedStyle(frame);
      measured = `${[top, right, bottom, left].map((side) => parseInt(side)).join(', ')} px`;
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<div {@attach watch}></div>

<style>
  div {
    position: fixed;
    inset: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    z-index: 2;
    border: 4px dashed var(--accent);
    pointer-events: none;
  }
</style>
