import { untrack } from 'svelte';
import type { Arrival, DailyKind, Proper, PuzzleDraft, Topic } from '../generated/api';

export type Screen =
  | { name: 'home' | 'play' | 'games' | 'shelf' | 'record' | 'settings' | 'open' | 'editor' }
  | { name: 'calendar'; kind?: DailyKind }
  | { name: 'review'; id: string; again?: boolean; moment?: number; card?: string }
  | { name: 'result'; id: string; from?: Arrival & { type: 'friend' } }
  | {
      name: 'offer';
      proper: Proper;
      code: string;
      arrival: Arrival & { type: 'spoiler' | 'answer' };
    }
  | { name: 'learn'; lesson?: Topic }
  | { name: 'print'; puzzles?: PuzzleDraft[]; names?: string[] }
  | { name: 'lab'; puzzle?: PuzzleDraft }
  | { name: 'scan'; picture?: Blob }
  | { name: 'about' | 'device' | 'keep' | 'restore' };

/** Something that Back closes: a screen, or a sheet or mode on top of one. */
interface Layer {
  screen?: Screen;
  close?: () => void;
  /** It is part of the game, so opening that game again leaves it be. */
  lasting?: boolean;
  isReloaded?: true;
  /** What a screen remembers while others lie on top of it. */
  kept?: Record<string, unknown>;
}

const HOME: Screen = { name: 'home' };

/** What a history entry holds. `screens` is JSON, for a reload to return to. */
interface Entry {
  depth: number;
  screens?: string;
}

const currentEntry = (): Entry | null => history.state;

/**
 * Keeps at least one history entry a layer, because a phone's Back button follows web history.
 * A layer that closes itself leaves its entry for the next one: browsers limit how often a page
 * may navigate, and `history.back()` would race with the next `pushState`.
 */
class Navigation {
  #layers = $state.raw<Layer[]>([]);
  #depth = 0;
  #unwinding = false;
  #home: Layer = {};

  screen = $derived(this.#layers.findLast((layer) => layer.screen)?.screen ?? HOME);

  get canGoBack(): boolean {
    return this.#layers.length > 0;
  }

  /** The screen to which leaving the present one returns. */
  get beneath(): Screen {
    return this.#screens().at(-2)?.screen ?? HOME;
  }

  /** Whether the present screen is one that a reload has returned to. */
  get isReloaded(): boolean {
    return this.#screens().at(-1)?.isReloaded ?? false;
  }

  /** Returns to the screens of a page that was reloaded, and tells whether it was. */
  start(): boolean {
    const entry = currentEntry();
    const screens: Screen[] = JSON.parse(entry?.screens ?? '[]');
    this.#depth = entry?.depth ?? 0;
    addEventListener('popstate', () => this.#arrive());
    this.#set(screens.map((screen) => ({ screen, isReloaded: true })));
    return entry?.screens !== undefined;
  }

  go(screen: Screen): void {
    this.#set([...this.#screens(), { screen }]);
  }

  /** Goes to `screen` in place of the present one, to which Back then does not return. */
  replace(screen: Screen): void {
    this.#set([...this.#screens().slice(0, -1), { screen }]);
  }

  /** Goes to one of Home's places. From any of the others, Back leads to the first. */
  switchTo(screen: Screen): void {
    this.#set(screen.name === HOME.name ? [] : [{ screen }]);
  }

  /** Shows the current game. Back leads to where it was chosen, but never to another board. */
  showPlay(): void {
    const screens = this.#screens();
    const play = screens.findIndex((layer) => layer.screen?.name === 'play');
    if (play < 0) this.go({ name: 'play' });
    else {
      // What the board had open when the player left it belongs to the game of that time.
      if (play < screens.length - 1) delete screens[play]?.kept;
      const lasting = this.#layers.filter((layer) => layer.lasting);
      this.#layers.forEach((layer) => layer.lasting || layer.close?.());
      this.#set([...screens.slice(0, play + 1), ...lasting]);
    }
  }

  /** Closes the top layer. */
  back(): void {
    const top = this.#layers.at(-1);
    this.#set(this.#layers.slice(0, -1));
    top?.close?.();
  }

  /** Leaves the screen, with all that is open on it. */
  leave(): void {
    this.#set(this.#screens().slice(0, -1));
  }

  /** Lets Back call `close`. Return the result from an `$effect`, which then removes the layer. */
  layer(close: () => void, { lasting = false } = {}): () => void {
    const layer = { close, lasting };
    untrack(() => this.#set([...this.#layers, layer]));
    // Inside an effect's teardown, state still reads as it was before the change.
    return () => queueMicrotask(() => this.#set(this.#layers.filter((other) => other !== layer)));
  }

  /** State that outlives the present screen's component, for as long as Back can return to it. */
  keep<T>(key: string, create: () => T): T {
    const layer = untrack(() => this.#screens().at(-1)) ?? this.#home;
    const kept = (layer.kept ??= {});
    // A root of its own, so that its derived values go on when the component is destroyed.
    if (!(key in kept)) $effect.root(() => void (kept[key] = create()));
    return kept[key] as T;
  }

  #screens(): Layer[] {
    return this.#layers.filter((layer) => layer.screen);
  }

  #set(layers: Layer[]): void {
    this.#layers = layers;
    queueMicrotask(() => this.#matchHistory());
  }

  #entry(): Entry {
    // A picture is too large to keep, and must not stay on the device.
    const screens = this.#screens().map(({ screen }) => ({ ...screen, picture: undefined }));
    return { depth: this.#depth, screens: JSON.stringify(screens) };
  }

  #updateEntry(): void {
    const [old, now] = [currentEntry(), this.#entry()];
    if (old?.screens !== now.screens) history.replaceState(now, '');
  }

  #matchHistory(): void {
    this.#updateEntry();
    if (this.#unwinding) return;
    while (this.#depth < this.#layers.length) {
      this.#depth += 1;
      history.pushState(this.#entry(), '');
    }
    if (this.#layers.length === 0 && this.#depth > 0) {
      this.#unwinding = true;
      history.go(-this.#depth);
    }
  }

  #arrive(): void {
    const from = this.#depth;
    // An entry without a depth is new: a link was opened in this tab.
    this.#depth = currentEntry()?.depth ?? from + 1;
    this.#updateEntry();
    const byPlayer = !this.#unwinding;
    this.#unwinding = false;
    if (byPlayer && this.#depth < from) this.back();
    else if (this.#depth <= from) this.#matchHistory();
  }
}

export const navigation = new Navigation();
