<!-- @component One friend: a rematch, their name, and merging or removing them. -->
<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { playRematch } from '../app/games';
  import Button from '../components/Button.svelte';
  import Choice from '../components/Choice.svelte';
  import Sheet from '../components/Sheet.svelte';
  import type { FriendEdit, FriendTally } from '../generated/api';
  import { describeKind } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import NameField from './NameField.svelte';
  import { describeTally } from './words';

  interface Props {
    friend: FriendTally;
    others: FriendTally[];
    onEdit: (edit: FriendEdit) => Promise<void>;
    onClose: () => void;
  }

  let { friend, others, onEdit, onClose }: Props = $props();

  const { id, latest } = $derived(friend);
  let asking = $state<'merge' | 'remove' | null>(null);
  /** Null is the player. */
  let into = $state<number | null | undefined>();

  const people = $derived([
    ...others.map((other) => ({
      value: other.id,
      label: other.name ?? t('friend-unnamed'),
      detail: describeTally(other),
    })),
    { value: null, label: t('friend-is-me') },
  ]);

  async function confirm(): Promise<void> {
    if (asking === 'remove') await onEdit({ type: 'remove', id });
    else if (into !== undefined) await onEdit({ type: 'merge', id, into });
  }
</script>

<Sheet title={friend.name ?? t('friend-unnamed')} {onClose}>
  <p class="muted">{describeTally(friend)}</p>
  {#if asking === null}
    {#if latest}
      <Button kind="primary" icon={Swords} onclick={() => playRematch(latest)}>
        {t('rematch')}
      </Button>
      <p class="muted">{t('rematch-detail', { kind: describeKind(latest) })}</p>
    {/if}
    <NameField
      label={t('friend-name')}
      name={friend.name}
      onChange={(name) => name && onEdit({ type: 'rename', id, name })}
    />
    <div class="tiles">
      <Button icon={Merge} onclick={() => (asking = 'merge')}>{t('friend-merge')}</Button>
      <Button icon={Trash2} onclick={() => (asking = 'remove')}>{t('friend-remove')}</Button>
    </div>
  {:else}
    {#if asking === 'merge'}
      <Choice
        label={t('friend-merge-with')}
        options={people}
        value={into}
        minWidth="100%"
        onChange={(chosen) => (into = chosen)}
      />
    {:else}<p>{t('friend-remove-warning')}</p>{/if}
    <div class="tiles">
      <Button onclick={() => (asking = null)}>{t('cancel')}</Button>
      <Button kind="primary" disabled={asking === 'merge' && into === undefined} onclick={confirm}>
        {t(`friend-${asking}`)}
      </Button>
    </div>
  {/if}
</Sheet>
