<!-- @component One check that needs the owner: its buttons in turn, and then its question. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { device } from '../../app/device.svelte';
  import Button from '../../components/Button.svelte';
  import FileButton from '../../components/FileButton.svelte';
  import Screen from '../../components/Screen.svelte';
  import { t } from '../../i18n/i18n.svelte';
  import { CHECKS, failure, isLacking, type Errand, type Finding } from './checks';
  import { actionsOf, ICONS, type Outcome } from './errands';
  import InsetFrame from './InsetFrame.svelte';
  import { progress } from './progress.svelte';
  import TapBoard from './TapBoard.svelte';
  import TextSample from './TextSample.svelte';

  let { errand, onDone }: { errand: Errand; onDone: () => void } = $props();

  let photo = $state.raw<ImageBitmap>();
  let measured = $state<string>();
  let isBusy = $state(false);

  // The screen makes a view anew for each errand, and an action may end after its view has.
  const check = untrack(() => errand);
  const possible = CHECKS.filter((it) => it === check || !isLacking(it));
  const actions = actionsOf(check, (taken) => (photo = taken));
  const finding = $derived(progress.of(check));
  const turn = $derived(progress.turnOf(check));
  const action = $derived(actions[turn]);

  $effect(() => {
    if (finding.verdict !== 'untried') untrack(onDone);
  });
  // Older web views report no cancelled photo, but the page is then visible again, or left.
  $effect(() => {
    if (device.visible) untrack(() => isBusy || progress.risk(undefined));
  });
  $effect(() => () => progress.risk(undefined));

  const find = (found: Finding): void => progress.find(check, found);
  const restart = (): void => find({ verdict: 'untried' });
  const answer = (verdict: Finding['verdict']): void =>
    find({ verdict, detail: measured ?? finding.detail, note: 'device-by-owner' });

  async function act(work: () => Promise<Outcome> | Outcome): Promise<void> {
    const next = turn + 1;
    isBusy = true;
    const outcome = await (async () => work())().catch(failure);
    isBusy = false;
    if (outcome === false) return;
    const found = outcome && outcome !== true ? outcome : ({ verdict: 'untried' } as const);
    progress.find(check, found, found.verdict === 'untried' ? next : 0);
  }

  function show(canvas: HTMLCanvasElement): void {
    if (photo) canvas.getContext('2d')?.drawImage(photo, 0, 0);
  }
</script>

<Screen
  title={t(`device-name-${check}`)}
  subtitle={t('device-place', { place: possible.indexOf(check) + 1, count: possible.length })}
>
  {#if check === 'tap'}
    <p class="task">{t('device-task-tap')}</p>
    <TapBoard onFinding={find} />
  {:else if photo && !action}
    <div class="photo">
      <canvas width={photo.width} height={photo.height} {@attach show}></canvas>
    </div>
  {:else}
    {const Glyph = ICONS[check]}
    <div class="task middle">
      <span class="badge">
        {#if Glyph}<Glyph size={40} />{:else}<TextSample bind:measured onFinding={find} />{/if}
      </span>
      <p>{t(`device-task-${check}`)}</p>
    </div>
    {#if check === 'insets'}<InsetFrame bind:measured />{/if}
  {/if}
  {#snippet footer()}
    {#if action && 'run' in action}
      <Button kind="primary" icon={action.icon} onclick={() => act(action.run)}>
        {t(action.label)}
      </Button>
    {:else if action}
      {const { take, isCamera } = $derived(action)}
      <FileButton
        kind="primary"
        icon={action.icon}
        accept={isCamera ? 'image/*' : undefined}
        capture={isCamera ? 'environment' : undefined}
        onOpen={() => progress.risk(check)}
        onFile={(file) => (progress.risk(check), act(() => take(file)))}
      >
        {t(action.label)}
      </FileButton>
    {:else if check === 'link'}
      <p role="status">{t('device-link-waiting')}</p>
      <Button onclick={restart}>{t('screen-try-again')}</Button>
    {:else if check !== 'tap'}
      <p role="status">{t(`device-ask-${check}`)}</p>
      <div class="answers">
        <Button onclick={() => answer('failed')}>{t('device-no')}</Button>
        <Button onclick={() => answer('passed')}>{t('device-yes')}</Button>
      </div>
    {/if}
    <div class="pair">
      {#if action || check === 'link'}
        <Button kind="quiet" compact onclick={() => answer('failed')}>{t('device-stuck')}</Button>
      {:else if turn > 0}
        <Button kind="quiet" compact onclick={restart}>
          {t('screen-try-again')}
        </Button>
      {/if}
      <Button kind="quiet" compact onclick={onDone}>{t('device-skip')}</Button>
    </div>
  {/snippet}
</Screen>

<style>
  [role='status'] {
    font-weight: 600;
    text-align: center;
  }

  .task {
    text-align: center;
  }

  .middle {
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    max-width: 26rem;
    margin: auto;
  }

  .badge {
    display: grid;
    place-items: center;
    width: 88px;
    height: 88px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .photo {
    position: relative;
    flex: 1;
    min-height: 120px;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  @media (max-height: 420px) {
    .middle {
      grid-auto-flow: column;
      align-items: center;
      max-width: none;
      text-align: start;
    }

    .badge {
      width: 64px;
      height: 64px;
    }
  }
</style>
