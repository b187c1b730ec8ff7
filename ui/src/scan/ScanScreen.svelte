<!-- @component From a photo, a scan or a screenshot to a puzzle. -->
<script lang="ts">
  import { navigation } from '../app/navigation.svelte';
  import Screen from '../components/Screen.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { wasLeftForCamera } from './camera';
  import Chooser from './Chooser.svelte';
  import CornerMarker from './CornerMarker.svelte';
  import Question from './Question.svelte';
  import Reading from './Reading.svelte';
  import Result from './Result.svelte';
  import { keepProgress, keptProgress } from './resuming';
  import { Scanning } from './scanning.svelte';
  import Start from './Start.svelte';

  /** `picture` is one that the player brought to another screen. */
  let { picture }: { picture?: Blob } = $props();

  const scanning = navigation.keep('scanning', () => {
    const scanning = new Scanning();
    const progress = navigation.isReloaded ? keptProgress() : null;
    if (wasLeftForCamera()) scanning.problem = { text: t('scan-photo-lost') };
    if (progress) void scanning.resume(progress);
    else void (picture ? scanning.load(picture) : scanning.warmUp());
    // It goes on while the game or the editor lies on top.
    $effect(() => keepProgress(scanning.progress));
    return scanning;
  });
  const { photo, work, corners, chosen, puzzles, question, canStepBack } = $derived(scanning);
  const isChoosing = $derived(puzzles.length > 1 && !work && !corners && !chosen);
  const isMarking = $derived(corners !== null);

  $effect(() => {
    // Each view has a layer of its own: Back from the corners may lead to a chosen puzzle.
    void [isMarking, question];
    if (canStepBack) return navigation.layer(() => scanning.stepBack());
  });
  $effect(() => () => scanning.cancel());

  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    if (!file) return;
    event.preventDefault();
    void scanning.load(file);
  }
</script>

<svelte:window
  onpaste={(event) => receive(event, event.clipboardData)}
  ondrop={(event) => receive(event, event.dataTransfer)}
  ondragover={(event) => event.preventDefault()}
/>

<Screen title={t('menu-scan')} fill={!isChoosing}>
  {#if work}
    <Reading {scanning} />
  {:else if photo && corners}
    <CornerMarker {scanning} {photo} {corners} />
  {:else if photo && chosen && question !== undefined}
    <Question {scanning} {photo} found={chosen} cell={question} />
  {:else if chosen}
    <Result {scanning} found={chosen} />
  {:else if photo && isChoosing}
    <Chooser {scanning} {photo} />
  {:else}
    <Start {scanning} />
  {/if}
</Screen>
