<!-- @component The way between Home's four places: a bar under the thumb, or a rail at the side. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Layers from '@lucide/svelte/icons/layers';
  import Sun from '@lucide/svelte/icons/sun';
  import { navigation } from '../app/navigation.svelte';
  import { t } from '../i18n/i18n.svelte';

  const PLACES = [
    { name: 'home', icon: Sun },
    { name: 'games', icon: Layers },
    { name: 'learn', icon: GraduationCap },
    { name: 'record', icon: ChartColumn },
  ] as const;

  const { screen } = $derived(navigation);
  const here = $derived(
    'lesson' in screen ? null : PLACES.find(({ name }) => name === screen.name),
  );
</script>

{#if here}
  <nav>
    {#each PLACES as { name, icon: Glyph } (name)}
      <button
        type="button"
        aria-current={name === here.name ? 'page' : undefined}
        onclick={() => name !== screen.name && navigation.switchTo({ name })}
      >
        <span class="glyph"><Glyph size={20} /></span>
        {t(`menu-${name}`)}
      </button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    justify-content: center;
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    flex: 0 1 140px;
    flex-direction: column;
    gap: 1px;
    align-items: center;
    justify-content: center;
    height: 54px;
    color: var(--muted);
    /* Like a system's own bar, it keeps its size when text is enlarged. */
    font-size: 12px;
    font-weight: 600;
    line-height: 1.2;
    white-space: nowrap;
    outline-offset: -3px;
  }

  .glyph {
    display: grid;
    place-items: center;
    width: 52px;
    height: 28px;
    border-radius: 14px;
  }

  [aria-current] {
    color: var(--accent);
  }

  [aria-current] .glyph,
  button:active .glyph {
    background: var(--accent-soft);
  }

  @media (min-width: 700px) and (min-height: 600px) {
    button {
      gap: var(--space-1);
      height: 76px;
      font-size: 14px;
    }
  }

  @media (orientation: landscape) and (min-width: 560px) {
    nav {
      flex-direction: column;
      order: -1;
      border-top: 0;
      border-right: 1px solid var(--line);
    }

    button {
      flex: 0 1 80px;
      padding: 0 clamp(4px, 1.2vw, 16px);
    }
  }
</style>
