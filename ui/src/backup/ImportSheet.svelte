<!-- @component Says what a backup would change, and asks about its settings. -->
<script lang="ts">
  import Button from '../components/Button.svelte';
  import Sheet from '../components/Sheet.svelte';
  import Switch from '../components/Switch.svelte';
  import type { GameName, ImportPreview, Settings } from '../generated/api';
  import { describeKind, nameDaily } from '../i18n/format';
  import { locale, t } from '../i18n/i18n.svelte';

  interface Props {
    preview: ImportPreview;
    onImport: (withSettings: boolean) => void;
    onClose: () => void;
  }

  let { preview, onImport, onClose }: Props = $props();

  const LABELS = {
    recipe: 'import-recipe',
    shape: 'import-recipe',
    stars: 'import-recipe',
    mistakes: 'show-mistakes',
    numberFirst: 'number-first',
    showTimer: 'show-timer',
    quickFill: 'quick-fill',
    haptics: 'haptics',
    keepAwake: 'keep-awake',
    padOnLeft: 'pad-on-left',
    theme: 'theme',
    language: 'language',
    sounds: 'sounds',
    tintRegions: 'tint-regions',
    name: 'own-name',
    reminderHour: 'reminder',
  } as const satisfies Record<keyof Settings, string>;

  let withSettings = $derived(preview.settingsUntouched && preview.settings.length > 0);

  const differing = $derived.by(() => {
    const labels = new Set(preview.settings.map((name) => t(LABELS[name])));
    return new Intl.ListFormat(locale()).format(labels);
  });

  function nameOf({ category, number, daily }: GameName): string {
    return `${describeKind(category)} · ${daily ? nameDaily(daily, category) : t('puzzle-number', { number })}`;
  }
</script>

<Sheet title={t('import-title')} {onClose}>
  {#if preview.changes.length > 0}
    <ul>
      {#each preview.changes as [change, count] (change)}
        <li>
          {t(`merge-${change}`, { count })}
          {#each preview.games.filter(([of]) => of === change) as [, game] (game)}
            <small class="muted">{nameOf(game)}</small>
          {/each}
        </li>
      {/each}
    </ul>
  {:else}
    <p>{t('import-only-settings')}</p>
  {/if}
  {#if preview.settings.length > 0}
    <div class="card">
      <Switch
        label={t('import-settings')}
        detail={t('import-settings-detail', { names: differing })}
        checked={withSettings}
        onChange={(on) => (withSettings = on)}
      />
    </div>
  {/if}
  <p class="muted">{t('import-undoable')}</p>
  {#snippet footer()}
    <Button
      kind="primary"
      disabled={preview.changes.length === 0 && !withSettings}
      onclick={() => onImport(withSettings)}
    >
      {t('import-confirm')}
    </Button>
  {/snippet}
</Sheet>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-inline-start: 1.2em;
    list-style: disc;
  }

  small {
    display: block;
  }

  li::marker {
    color: var(--accent);
  }
</style>
