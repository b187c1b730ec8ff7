<script lang="ts">
  import type { Streak } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import Figures from '../components/Figures.svelte';

  let { streak }: { streak: Streak } = $props();
</script>

<section class="card stack">
  <h2>{t('days-in-a-row')}</h2>
  <Figures
    figures={[
      { name: t('streak-current'), value: streak.current },
      { name: t('streak-best'), value: streak.best },
    ]}
  />
</section>
