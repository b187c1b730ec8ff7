<!-- @component The ways that a game went on different devices, to open or remove one. -->
<script lang="ts">
  import { session } from '../app/session.svelte';
  import Picture from '../board/Picture.svelte';
  import Button from '../components/Button.svelte';
  import Sheet from '../components/Sheet.svelte';
  import type { GameView, LineView } from '../generated/api';
  import { formatTime } from '../i18n/format';
  import { t } from '../i18n/i18n.svelte';
  import type { Controls } from './controls.svelte';

  let { game, controls }: { game: GameView; controls: Controls } = $props();

  /** A line that is removed is gone, so that takes a second press. */
  let removing = $state<number | null>(null);

  const differing = $derived(
    game.numbers.flatMap((number, cell) =>
      game.others.some((line) => line.numbers[cell] !== number) ? [cell] : [],
    ),
  );

  function close(): void {
    controls.sheet = null;
  }

  function open(index: number): void {
    close();
    void controls.move({ type: 'switch_line', index });
  }

  function remove(index: number): void {
    const isSure = removing === index;
    removing = isSure ? null : index;
    if (!isSure) return;
    if (game.others.length === 1) close();
    void controls.move({ type: 'drop_line', index });
  }

  function figuresOf({ numbers, elapsedMs }: LineView): string {
    const count = numbers.filter((number, cell) => number && !game.puzzle.givens[cell]).length;
    const time = session.settings.showTimer ? [formatTime(elapsedMs)] : [];
    return [t('line-numbers', { count }), ...time].join(' · ');
  }
</script>

{#snippet board(title: string, line: LineView)}
  <div class="picture" style:aspect-ratio="{game.puzzle.width} / {game.puzzle.height}">
    <Picture puzzle={game.puzzle} numbers={line.numbers} lit={differing} />
  </div>
  <p><b>{title}</b><span class="muted figures">{figuresOf(line)}</span></p>
{/snippet}

<Sheet title={t('lines-title')} onClose={close}>
  <p class="muted">{t('lines-explanation')}</p>
  <ul>
    <li>{@render board(t('line-here'), game)}</li>
    {#each game.others as line, index (index)}
      <li>
        {@render board(t('line-other'), line)}
        <Button kind="primary" compact onclick={() => open(index)}>{t('line-open')}</Button>
        <Button kind="quiet" compact onclick={() => remove(index)}>
          {t(removing === index ? 'line-remove-sure' : 'line-remove')}
        </Button>
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4) var(--space-3);
  }

  li {
    display: grid;
    gap: var(--space-2);
    align-content: start;
  }

  .picture {
    display: grid;
  }

  span {
    display: block;
  }
</style>
