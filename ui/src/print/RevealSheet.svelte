<!-- @component Says that a solution counts, before it is shown. -->
<script lang="ts">
  import Button from '../components/Button.svelte';
  import Sheet from '../components/Sheet.svelte';
  import { t } from '../i18n/i18n.svelte';

  interface Props {
    /** How many puzzles of a pack it counts for. Null for a single puzzle. */
    count: number | null;
    onReveal: () => void;
    onClose: () => void;
  }

  let { count, onReveal, onClose }: Props = $props();
</script>

<Sheet title={t('print-reveal-title')} {onClose}>
  <p>{count === null ? t('print-reveal-one') : t('print-reveal-pack', { count })}</p>
  {#snippet footer()}
    <Button kind="primary" onclick={onReveal}>{t('print-reveal')}</Button>
    <Button onclick={onClose}>{t('cancel')}</Button>
  {/snippet}
</Sheet>
