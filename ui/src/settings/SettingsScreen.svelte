<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import { device } from '../app/device.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import Button from '../components/Button.svelte';
  import Choice from '../components/Choice.svelte';
  import Screen from '../components/Screen.svelte';
  import Switch from '../components/Switch.svelte';
  import OwnName from '../friends/OwnName.svelte';
  import { LANGUAGES, t } from '../i18n/i18n.svelte';
  import ReminderSection from './ReminderSection.svelte';
  import BackupSection from '../backup/BackupSection.svelte';

  type Flag =
    | 'numberFirst'
    | 'quickFill'
    | 'showTimer'
    | 'haptics'
    | 'keepAwake'
    | 'padOnLeft'
    | 'sounds'
    | 'tintRegions';

  const settings = $derived(session.settings);

  /** Each language is named in itself, so that a player can find their own. */
  function ownName(tag: string): string {
    const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
    return name.charAt(0).toUpperCase() + name.slice(1);
  }
</script>

{#snippet flag(name: Flag, label: string, detail?: string)}
  <Switch
    {label}
    {detail}
    checked={settings[name]}
    onChange={(on) => session.configure({ [name]: on })}
  />
{/snippet}

<Screen title={t('settings')}>
  <Choice
    label={t('show-mistakes')}
    options={(['off', 'clashes', 'wrong'] as const).map((value) => ({
      value,
      label: t(`mistakes-${value}`),
      detail: t(`mistakes-${value}-detail`),
    }))}
    value={settings.mistakes}
    minWidth="100%"
    onChange={(mistakes) => session.configure({ mistakes })}
  />
  <div class="card stack">
    {@render flag('quickFill', t('quick-fill'), t('quick-fill-detail'))}
    {@render flag('numberFirst', t('number-first'), t('number-first-detail'))}
    {@render flag('showTimer', t('show-timer'), t('show-timer-detail'))}
    {@render flag('tintRegions', t('tint-regions'), t('tint-regions-detail'))}
    {@render flag('sounds', t('sounds'))}
    {#if device.platform.vibrate}{@render flag('haptics', t('haptics'))}{/if}
    {#if device.platform.keepAwake}{@render flag('keepAwake', t('keep-awake'))}{/if}
    {@render flag('padOnLeft', t('pad-on-left'), t('pad-on-left-detail'))}
  </div>
  {#if device.platform.reminders}<ReminderSection reminders={device.platform.reminders} />{/if}
  <Choice
    label={t('theme')}
    options={(['system', 'light', 'dark'] as const).map((value) => ({
      value,
      label: t(`theme-${value}`),
    }))}
    value={settings.theme}
    minWidth="5rem"
    onChange={(theme) => session.configure({ theme })}
  />
  <Choice
    label={t('language')}
    options={[
      { value: null, label: t('language-system') },
      ...LANGUAGES.map((tag) => ({ value: tag, label: ownName(tag) })),
    ]}
    value={settings.language}
    minWidth="max(5.5rem, 30%)"
    onChange={(language) => session.configure({ language })}
  />
  <OwnName />
  <BackupSection />
  <p class="muted">{t('about')}</p>
  <Button icon={Info} onclick={() => navigation.go({ name: 'about' })}>{t('about-title')}</Button>
</Screen>
