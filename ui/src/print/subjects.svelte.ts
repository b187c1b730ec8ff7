// What can be printed: one puzzle, chosen ones, new ones, or a pack that was saved before.

import { navigation } from '../app/navigation.svelte';
import { session } from '../app/session.svelte';
import { kindOf } from '../daily/kinds';
import type { Pack, PrintLook, Puzzle } from '../generated/api';
import { formatDate } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';
import { choices } from './choices.svelte';
import { designsFor, type Order } from './order';
import { Stock } from './stock';

export abstract class Subject {
  readonly look: PrintLook;
  /** The puzzles whose solutions would count against the player, until they have agreed to that. */
  secrets: Puzzle[];

  /** None if they have yet to be made. */
  protected readonly puzzles: Puzzle[];

  constructor(look: PrintLook, puzzles: Puzzle[] = [], secrets: Puzzle[] = []) {
    this.look = $state(look);
    this.puzzles = puzzles;
    this.secrets = $state.raw(secrets);
    if (secrets.length > 0) this.look.solutions = 'none';
  }

  get order(): Order {
    return this.packOrder(this.puzzles.length, async () => this.puzzles);
  }

  /** The preview shows the solutions too, so they are counted before they are chosen. */
  async reveal(puzzles: Puzzle[]): Promise<void> {
    await session.send({ type: 'reveal', puzzles });
    this.secrets = this.secrets.filter((secret) => !puzzles.includes(secret));
  }

  /** The puzzle at this place, counted from 1, if it is one of the secrets. */
  secretAt(position: number): Puzzle | undefined {
    return this.secrets.find((secret) => secret === this.puzzles[position - 1]);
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

  static async of(puzzle: Puzzle, title = ''): Promise<OnePuzzle> {
    const [known] = (await session.ask({ type: 'recognise', puzzles: [puzzle] })).found;
    const date = known?.daily && formatDate(known.daily, { dateStyle: 'long' });
    choices.single.title = date ? t('daily-of', { kind: kindOf(puzzle), date }) : title;
    choices.single.solutions = 'end';
    return new OnePuzzle(puzzle, known?.stake === 'solved');
  }

  private constructor(puzzle: Puzzle, isSolved: boolean) {
    super(choices.single, [puzzle], isSolved ? [] : [puzzle]);
    this.#puzzle = puzzle;
  }

  override get order(): Order {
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

async function openAmong(puzzles: Puzzle[]): Promise<Puzzle[]> {
  const { found } = await session.ask({ type: 'recognise', puzzles });
  return puzzles.filter((_, at) => found[at]?.stake === 'open');
}

export class ChosenPuzzles extends Subject {
  static async of(puzzles: Puzzle[], names: string[]): Promise<ChosenPuzzles> {
    if (!navigation.isReloaded) choices.chosen = { ...choices.pack, title: '', names };
    return new ChosenPuzzles(choices.chosen, puzzles, await openAmong(puzzles));
  }
}

export class KeptPack extends Subject {
  readonly pack: Pack;

  static async of(pack: Pack): Promise<KeptPack> {
    return new KeptPack(pack, await openAmong(pack.puzzles));
  }

  private constructor(pack: Pack, secrets: Puzzle[]) {
    super({ ...pack.look }, pack.puzzles, secrets);
    this.pack = pack;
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

  override get order(): Order {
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
