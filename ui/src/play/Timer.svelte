<!-- @component Shows the game's time, counting on between two replies of the engine. -->
<script lang="ts">
  import { attention } from '../app/attention.svelte';
  import { session } from '../app/session.svelte';
  import type { GameView } from '../generated/api';
  import { formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';

  let { game }: { game: GameView } = $props();

  let shownMs = $derived(game.elapsedMs);

  $effect(() => {
    if (game.paused || !attention.onBoard) return;
    const zeroAt = session.timedAt - game.elapsedMs;
    let timer: number;
    function wait(): void {
      timer = window.setTimeout(advance, 1000 - ((performance.now() - zeroAt) % 1000));
    }
    function advance(): void {
      shownMs = performance.now() - zeroAt;
      wait();
    }
    wait();
    return () => clearTimeout(timer);
  });
</script>

<span class="figures" role="timer" aria-label={t('time')}>{formatTime(shownMs)}</span>
