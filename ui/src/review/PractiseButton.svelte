<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import type { Topic } from '../generated/api';
  import { topicName } from '../hints/sentences';
  import { t } from '../i18n/i18n.svelte';

  /** `hinted` says why it is this lesson: it was hinted, or else it came at the longest wait. */
  let { lesson, hinted }: { lesson: Topic; hinted: boolean } = $props();
</script>

<p class="muted">{t(hinted ? 'review-hinted' : 'review-stalled')}</p>
<Button icon={GraduationCap} onclick={() => navigation.go({ name: 'learn', lesson })}>
  {t('practise', { technique: topicName(lesson) })}
</Button>
