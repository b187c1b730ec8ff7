import { unlessBlocked } from '../../app/web-storage';
import { failed, isLacking, type Check, type Finding } from './checks';

/** Some checks close the game, so their progress is stored. It is no part of a save. */
const KEY = 'suguru-device-check';

interface Stored {
  findings: Partial<Record<Check, Finding>>;
  /** How many of an errand's actions are done. */
  turns: Partial<Record<Check, number>>;
  /** What is under way, and has failed if the game does not live to see its end. */
  risked?: Check;
}

function read(): Stored {
  const stored = unlessBlocked(() => JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  return { findings: {}, turns: {}, ...stored };
}

class Progress {
  #stored = $state.raw(read());

  constructor() {
    const { risked } = this.#stored;
    if (risked) this.find(risked, failed('device-ended'));
    // In a browser, the link may open in another tab.
    addEventListener('storage', ({ key }) => key === KEY && (this.#stored = read()));
  }

  of(check: Check): Finding {
    if (isLacking(check)) return { verdict: 'lacking' };
    return this.#stored.findings[check] ?? { verdict: 'untried' };
  }

  turnOf(check: Check): number {
    return this.#stored.turns[check] ?? 0;
  }

  /** With `turn`, the errand goes on from there. */
  find(check: Check, finding: Finding, turn = 0): void {
    const { findings, turns } = this.#stored;
    this.#keep({ findings: { ...findings, [check]: finding }, turns: { ...turns, [check]: turn } });
  }

  risk(check: Check | undefined): void {
    this.#keep({ ...this.#stored, risked: check });
  }

  clear(): void {
    this.#keep({ findings: {}, turns: {} });
  }

  #keep(stored: Stored): void {
    this.#stored = stored;
    unlessBlocked(() => localStorage.setItem(KEY, JSON.stringify(stored)));
  }
}

export const progress = new Progress();
