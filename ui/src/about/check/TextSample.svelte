<!-- @component Text in the system's size. The check passes as soon as that changes. -->
<script lang="ts">
  import { passed, type Finding } from './checks';

  interface Props {
    measured?: string;
    onFinding: (finding: Finding) => void;
  }

  let { measured = $bindable(), onFinding }: Props = $props();

  const scale = (): string =>
    `${Math.round((100 * parseFloat(getComputedStyle(document.documentElement).fontSize)) / 16)}%`;

  function watch(sample: HTMLElement): () => void {
    const first = (measured = scale());
    const observer = new ResizeObserver(() => {
      if (scale() !== first) onFinding(passed(`${first} → ${scale()}`));
    });
    observer.observe(sample);
    return () => observer.disconnect();
  }
</script>

<b aria-hidden="true" {@attach watch}>Aa</b>

<style>
  b {
    font-size: 1.75rem;
    line-height: 1;
    white-space: nowrap;
  }
</style>
