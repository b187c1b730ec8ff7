<!-- @component Leads from storage that a browser may erase to the home screen, by way of a backup. -->
<script lang="ts">
  import { navigation } from '../app/navigation.svelte';
  import Button from '../components/Button.svelte';
  import Screen from '../components/Screen.svelte';
  import { t } from '../i18n/i18n.svelte';
  import BackupButtons from './BackupButtons.svelte';
  import { keeping } from './keeping.svelte';

  const { risk } = $derived(keeping);

  void keeping.look();

  function putOff(): void {
    keeping.putOff();
    navigation.back();
  }
</script>

<Screen title={t('keep-title')}>
  {#if risk}
    <p>{t(`risk-${risk}`)} {t('keep-why')}</p>
    <ol>
      <li class="stack">
        <h2>{t('keep-export')}</h2>
        <BackupButtons only="export" />
      </li>
      <li class="stack">
        <h2>{t('keep-install')}</h2>
        <p class="muted">{t(`keep-install-${risk}`)}</p>
      </li>
      <li class="stack">
        <h2>{t('keep-import')}</h2>
        <p class="muted">{t('keep-import-detail')}</p>
      </li>
    </ol>
    {#if keeping.isDue}<Button kind="quiet" onclick={putOff}>{t('keep-later')}</Button>{/if}
  {:else if risk === null}
    <p>{t('risk-none')}</p>
  {/if}
</Screen>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    margin: 0;
    padding: 0;
    list-style: none;
    counter-reset: step;
  }

  li {
    position: relative;
    padding-left: 40px;
  }

  li::before {
    position: absolute;
    left: 0;
    width: 28px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 14px;
    font-weight: 700;
    line-height: 28px;
    text-align: center;
    content: counter(step);
    counter-increment: step;
  }

  h2 {
    font-size: 1rem;
    line-height: max(28px, 1.2em);
  }
</style>
