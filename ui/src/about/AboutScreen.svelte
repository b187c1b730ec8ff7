<!-- @component The version, the device check, the privacy statement, and the notices of other people's work. -->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import icon from '../../public/icon.svg?raw';
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import Screen from '../components/Screen.svelte';
  import { t } from '../i18n/i18n.svelte';
  import LicenseList from './LicenseList.svelte';

  /** In the order of privacy.ftl, from which the build also makes privacy.html. */
  const STATEMENT = [
    'privacy-nothing',
    'privacy-saves',
    'privacy-sharing',
    'privacy-links',
    'privacy-photos',
    'privacy-website',
  ] as const;
</script>

<Screen title={t('about-title')}>
  <div class="identity">
    <img src="data:image/svg+xml,{encodeURIComponent(icon)}" alt="" />
    <div>
      <p class="name">Suguru</p>
      <p class="muted figures">{t('about-version', { version: import.meta.env.VERSION })}</p>
    </div>
  </div>
  <Button icon={ListChecks} onclick={() => navigation.go({ name: 'device' })}>
    {t('device-title')}
  </Button>
  <section class="card stack">
    <h2>{t('privacy')}</h2>
    {#each STATEMENT as paragraph (paragraph)}<p>{t(paragraph)}</p>{/each}
  </section>
  <section class="stack">
    <h2>{t('about-licenses')}</h2>
    <p class="muted">{t('about-licenses-detail')}</p>
    <LicenseList />
  </section>
</Screen>

<style>
  .identity {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  img {
    width: 64px;
    height: 64px;
  }

  .name {
    font-size: var(--text-large);
    font-weight: 800;
  }
</style>
