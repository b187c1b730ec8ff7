<!-- @component The tally against each friend. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { session } from '../app/session.svelte';
  import type { FriendEdit, FriendTally } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import FriendSheet from './FriendSheet.svelte';
  import { describeTally } from './words';

  let friends = $state.raw<FriendTally[]>([]);
  let openId = $state<number | null>(null);
  const open = $derived(friends.find(({ id }) => id === openId));

  async function change(edit: FriendEdit | null): Promise<void> {
    ({ friends } = await session.ask({ type: 'friends', edit }));
  }

  onMount(() => change(null));
</script>

{#if friends.length > 0}
  <section class="card">
    <h2>{t('friends')}</h2>
    {#each friends as friend (friend.id)}
      <button type="button" onclick={() => (openId = friend.id)}>
        <span class="who">
          <b><bdi>{friend.name ?? t('friend-unnamed')}</bdi></b>
          <small class="muted">{describeTally(friend)}</small>
        </span>
        <b class="figures" aria-hidden="true">{friend.won}–{friend.lost}</b>
      </button>
    {/each}
  </section>
{/if}

{#if open}
  <FriendSheet
    friend={open}
    others={friends.filter((other) => other !== open)}
    onEdit={change}
    onClose={() => (openId = null)}
  />
{/if}

<style>
  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    min-height: var(--tap);
    padding: var(--space-2) 0;
    text-align: start;
  }

  button + button {
    border-top: 1px solid var(--line);
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .figures {
    color: var(--accent);
    font-size: var(--text-large);
  }
</style>
