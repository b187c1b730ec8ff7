<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import Rules from '../components/Rules.svelte';
  import Sheet from '../components/Sheet.svelte';
  import { t } from '../i18n/i18n.svelte';

  let { onClose }: { onClose: () => void } = $props();

  function tryLesson(): void {
    onClose();
    navigation.go({ name: 'learn', lesson: 'rules' });
  }
</script>

<Sheet title={t('rules')} {onClose}>
  <Rules />
  <p class="muted">{t('rules-footnote')}</p>
  <Button icon={GraduationCap} onclick={tryLesson}>
    {t('try-lesson')}
  </Button>
</Sheet>
