// What can be printed: one puzzle, new ones, or a pack that was saved before.

import { session } from '../app/session.svelte';
import { kindOf } from '../daily/kinds';
import type { Pack, PrintLook, PrintSolutions, Puzzle } from '../generated/api';
import { formatDate } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import { choices } from './choices.svelte';
import { designsFor, type Order } from './order';
import { Stock } from './stock';

export abstract class Subject {
  readonly look: PrintLook;
  /** The puzzles whose solutions would count against the player, until they have agreed to that. */
  secrets: Puzzle[];

  constructor(look: PrintLook, secrets: Puzzle[] = []) {
    this.look = $state(look);
    this.secrets = $state.raw(secrets);
    if (secrets.length > 0) this.look.solutions = 'none';
  }

  abstract get order(): Order;

  /** The preview shows the solutions too, so they are counted before they are chosen. */
  async reveal(solutions: PrintSolutions): Promise<void> {
    await session.send({ type: 'reveal', puzzles: this.secrets });
    this.secrets = [];
    this.look.solutions = solutions;
  }

  protected packOrder(count: number, puzzles: Order['puzzles']): Order {
    const look = $state.snapshot(this.look);
    return {
      puzzles,
      count,
      name: t('pdf-count', { count }),
      designs: designsFor(look, count),
      isUnprinted: () => false,
      onSaved: async (puzzles) => void (await session.send({ type: 'keep_pack', puzzles, look })),
    };
  }
}

export class OnePuzzle extends Subject {
  #puzzle: Puzzle;

  static async of(puzzle: Puzzle): Promise<OnePuzzle> {
    const [known] = (await session.ask({ type: 'recognise', puzzles: [puzzle] })).found;
    const date = known?.daily && formatDate(known.daily, { dateStyle: 'long' });
    choices.single.title = date ? t('daily-of', { kind: kindOf(puzzle), date }) : '';
    choices.single.solutions = 'end';
    return new OnePuzzle(puzzle, known?.stake === 'solved');
  }

  private constructor(puzzle: Puzzle, isSolved: boolean) {
    super(choices.single, isSolved ? [] : [puzzle]);
    this.#puzzle = puzzle;
  }

  get order(): Order {
    const puzzle = this.#puzzle;
    return {
      puzzles: async () => [puzzle],
      count: 1,
      name: `${puzzle.width}x${puzzle.height}`,
      designs: designsFor(this.look, 1),
      isUnprinted: () => false,
      onSaved: async () => {},
    };
  }
}

export class KeptPack extends Subject {
  readonly pack: Pack;

  static async of(pack: Pack): Promise<KeptPack> {
    const { found } = await session.ask({ type: 'recognise', puzzles: pack.puzzles });
    return new KeptPack(
      pack,
      pack.puzzles.filter((_, at) => found[at]?.stake === 'open'),
    );
  }

  private constructor(pack: Pack, secrets: Puzzle[]) {
    super({ ...pack.look }, secrets);
    this.pack = pack;
  }

  get order(): Order {
    const { puzzles } = this.pack;
    return this.packOrder(puzzles.length, async () => puzzles);
  }
}

export class NewPack extends Subject {
  #stock = $state.raw(new Stock());
  /** The mix that was saved from this stock. Another mix is another booklet. */
  #savedMix: string | null = null;

  /** `kept` are the earlier packs. A title that one of them has stays behind with it. */
  constructor(kept: Pack[]) {
    super(choices.pack);
    if (kept.some(({ look }) => look.title === this.look.title)) this.look.title = '';
  }

  makeOthers(): void {
    this.#stock = new Stock();
    this.#savedMix = null;
  }

  /** Call it in an effect. */
  followMix(): void {
    const mix = JSON.stringify(choices.mix);
    if (this.#savedMix !== null && this.#savedMix !== mix) this.makeOthers();
  }

  get order(): Order {
    const [stock, mix] = [this.#stock, $state.snapshot(choices.mix)];
    const order = this.packOrder(mix.count, stock.take.bind(stock, mix));
    return {
      ...order,
      isUnprinted: () => this.#savedMix === null,
      onSaved: (puzzles) => {
        this.#savedMix = JSON.stringify(mix);
        return order.onSaved(puzzles);
      },
    };
  }
}
