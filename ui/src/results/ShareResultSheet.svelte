<!-- @component A result for a chat: as a few lines, or as a picture card. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Send from '@lucide/svelte/icons/send';
  import { onMount } from 'svelte';
  import { device } from '../app/device.svelte';
  import { jobs } from '../app/jobs';
  import Button from '../components/Button.svelte';
  import Choice from '../components/Choice.svelte';
  import Sheet from '../components/Sheet.svelte';
  import type { SolvedBoard, SolveView } from '../generated/api';
  import { t } from '../i18n/i18n.svelte';
  import type { OutgoingFile } from '../platform/platform';
  import { drawCard } from './card';
  import { BLOCKS } from './words';

  /** Parts the text at each block, and where a link may wrap. */
  const PARTS = new RegExp(`(${BLOCKS.join('|')}|/)`);
  const shadeOf = (part: string) => BLOCKS.findIndex((block) => block === part);

  interface Props {
    result: SolveView;
    board: SolvedBoard;
    text: string;
    copied: boolean;
    onCopy: () => void;
    onClose: () => void;
  }

  let { result, board, text, copied, onCopy, onClose }: Props = $props();

  const { platform } = device;
  let form = $state<'text' | 'picture'>('text');
  let card = $state.raw<{ url: string; file: OutgoingFile } | null>(null);

  // Drawn ahead, because a browser shares a file only in the same breath as the tap.
  onMount(() => {
    const drawn = draw();
    return () => void drawn.then(URL.revokeObjectURL);
  });

  async function draw(): Promise<string> {
    const qr = await jobs.run('print', { type: 'qr', text: platform.linkTo(board.code) });
    const png = await drawCard(result, board, qr.picture);
    const name = `suguru-${result.solve.daily ?? board.number}.png`;
    const file = { name, mimeType: png.type, bytes: new Uint8Array(await png.arrayBuffer()) };
    card = { url: URL.createObjectURL(png), file };
    return card.url;
  }
</script>

<Sheet title={t('share-result')} opaque {onClose}>
  <Choice
    label={t('share-as')}
    options={(['text', 'picture'] as const).map((value) => ({ value, label: t(`share-${value}`) }))}
    value={form}
    onChange={(chosen) => (form = chosen)}
  />
  <div class="preview">
    {#if form === 'text'}
      <!-- The blocks are drawn, because not every computer has a font for them. -->
      <p class="card">
        {#each text.split(PARTS) as part, index (index)}<span data-shade={shadeOf(part)}>
            {part}
          </span><wbr />{/each}
      </p>
      <p class="muted" role="status">{copied ? t('share-copied') : ''}</p>
    {:else if card}
      <img src={card.url} alt={t('share-picture-description')} />
    {/if}
  </div>
  {#snippet footer()}
    <div class="tiles">
      {#if form === 'picture'}
        <Button
          icon={Download}
          disabled={!card}
          onclick={() => card && platform.saveFile(card.file)}
        >
          {t('share-save-picture')}
        </Button>
      {:else}<Button icon={Copy} onclick={onCopy}>{t('share-copy')}</Button>
      {/if}
      {#if form === 'text' ? platform.shareText : platform.shareFile}
        <Button
          kind="primary"
          icon={Send}
          disabled={form === 'picture' && !card}
          onclick={() =>
            form === 'text' ? platform.shareText?.(text) : card && platform.shareFile?.(card.file)}
        >
          {t('send')}
        </Button>
      {/if}
    </div>
  {/snippet}
</Sheet>

<style>
  /* Both forms take the same room, so that choosing one moves no control. */
  .preview {
    display: grid;
    gap: var(--space-2);
    align-content: start;
    min-height: min(48vh, 400px);
  }

  .card {
    padding: var(--space-3);
    font-size: 0.875rem;
    line-height: 1.3;
    white-space: pre-line;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }

  span:not([data-shade='-1']) {
    display: inline-block;
    width: 1.3em;
    height: 1.3em;
    margin: 1px 2px 1px 0;
    overflow: hidden;
    border-radius: 3px;
    background: #e1e3e4;
    color: transparent;
    vertical-align: top;
  }

  .card span[data-shade='1'] {
    background: #fdcb58;
  }

  .card span[data-shade='2'] {
    background: #f4900c;
  }

  .card span[data-shade='3'] {
    background: #a0583f;
  }

  img {
    justify-self: center;
    height: min(48vh, 400px);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
