<!-- @component Every package that ships. Each opens its licence texts. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Button from '../components/Button.svelte';
  import Sheet from '../components/Sheet.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { loadLicenses, paragraphsOf, type Package } from './licenses';

  let loading = $state.raw(loadLicenses());
  let open = $state.raw<Package | null>(null);
</script>

{#await loading then { packages, texts }}
  <ul>
    {#each packages as item (item)}
      <li>
        <button type="button" onclick={() => (open = item)}>
          <span>
            <span class="name">{item.name}</span>
            <span class="muted">{[item.version, item.license].filter(Boolean).join(' · ')}</span>
          </span>
          <ChevronRight size={18} />
        </button>
      </li>
    {/each}
  </ul>
  {#if open}
    <Sheet title={open.name} onClose={() => (open = null)}>
      {#each open.texts as index (index)}
        <div class="text stack" lang="en">
          {#each paragraphsOf(texts[index] ?? '') as paragraph, nth (nth)}<p>{paragraph}</p>{/each}
        </div>
      {/each}
    </Sheet>
  {/if}
{:catch}
  <p role="alert">{t('about-licenses-failed')}</p>
  <Button icon={RotateCw} onclick={() => (loading = loadLicenses())}>
    {t('screen-try-again')}
  </Button>
{/await}

<style>
  li + li,
  .text + .text {
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 52px;
    padding: var(--space-1) 0;
    color: var(--muted);
    text-align: start;
    overflow-wrap: anywhere;
  }

  .name {
    display: block;
    color: var(--ink);
    font-weight: 600;
  }

  .text {
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  .text + .text {
    padding-top: var(--space-4);
  }
</style>
