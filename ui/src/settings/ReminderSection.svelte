<!-- @component The Daily's reminder. Permission is asked only when it is switched on. -->
<script lang="ts">
  import { session } from '../app/session.svelte';
  import Counter from '../components/Counter.svelte';
  import Switch from '../components/Switch.svelte';
  import { locale, t } from '../i18n/i18n.svelte';
  import type { Reminders } from '../platform/platform';

  const FIRST_HOUR = 19;

  let { reminders }: { reminders: Reminders } = $props();

  let refused = $state(false);
  const hour = $derived(session.settings.reminderHour);

  async function turn(on: boolean): Promise<void> {
    refused = on && !(await reminders.ask());
    session.configure({ reminderHour: on && !refused ? FIRST_HOUR : null });
  }
</script>

<div class="card stack">
  <Switch
    label={t('reminder')}
    detail={t('reminder-detail')}
    checked={hour !== null}
    onChange={turn}
  />
  {#if hour !== null}
    <Counter
      label={t('reminder-hour')}
      min={0}
      max={23}
      text={new Date(2026, 0, 1, hour).toLocaleTimeString(locale(), { timeStyle: 'short' })}
      bind:value={() => hour, (reminderHour) => session.configure({ reminderHour })}
    />
  {/if}
  {#if refused}<p role="alert">{t('reminder-refused')}</p>{/if}
</div>
