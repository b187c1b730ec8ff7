import type {
  Action,
  Feedback,
  GameView,
  Moment,
  Outcome,
  Reply,
  Request,
  SaveNotice,
  Settings,
} from '../generated/api';
import { device } from './device.svelte';

type Question = Extract<Request, { type: Outcome['type'] }>;
type AnswerTo<Q extends Question> = Extract<Outcome, { type: Q['type'] }>;

function now(): Moment {
  const date = new Date();
  return {
    tickMs: Math.round(performance.now()),
    epochMs: date.getTime(),
    utcOffsetMinutes: -date.getTimezoneOffset(),
  };
}

/** The UI's end of the Rust session: the latest view, and a queue with one request in flight. */
class Session {
  game = $state.raw<GameView | null>(null);
  settings = $state.raw() as Settings;
  notices = $state.raw<SaveNotice[]>([]);
  saveError = $state<string | null>(null);
  /** Whether the board is in front of the player. */
  attending = false;
  /** The tick at which `game.elapsedMs` was true. */
  timedAt = 0;

  #queue: Promise<unknown> = Promise.resolve();
  /** Settings that show already, and that the reply to an earlier request must not take back. */
  #unanswered: Partial<Settings>[] = [];

  send(request: Request): Promise<Outcome> {
    // The time is read here, so that waiting in the queue costs the player nothing.
    const call = { request, now: now(), attending: this.attending };
    const outcome = this.#queue.then(async () => {
      const reply = await device.engine.request(call);
      this.timedAt = call.now.tickMs;
      this.#show(reply);
      void this.stored();
      return reply.outcome;
    });
    this.#queue = outcome.catch(() => undefined);
    return outcome;
  }

  /** Waits until all that has been answered is stored, and gives false if it cannot be. */
  async stored(): Promise<boolean> {
    this.saveError = await device.engine.stored();
    return this.saveError === null;
  }

  /** Sends a request whose outcome has its own `type`. */
  async ask<Q extends Question>(question: Q): Promise<AnswerTo<Q>> {
    const outcome = await this.send(question);
    if (outcome.type !== question.type) throw new Error(`${question.type}: ${outcome.type}`);
    return outcome as AnswerTo<Q>;
  }

  async act(action: Action): Promise<Feedback> {
    const outcome = await this.send({ type: 'act', action });
    return outcome.type === 'act' ? outcome.feedback : { type: 'refused' };
  }

  configure(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#unanswered.push(changes);
    void this.send({ type: 'change_settings', changes }).finally(() => this.#unanswered.shift());
  }

  #show({ game, settings: stored, notices }: Reply): void {
    const settings = this.#unanswered.reduce<Settings>(
      (all, some) => ({ ...all, ...some }),
      stored,
    );
    // A move's reply has no constant part. The one that is here keeps its identity, so that a
    // reply redraws only the cells that it changed.
    const known = game?.id === this.game?.id ? this.game : null;
    const kept = known && { puzzle: known.puzzle, tints: known.tints };
    this.game = game && ({ ...known, ...game, ...kept } as GameView);
    if (JSON.stringify(settings) !== JSON.stringify(this.settings)) this.settings = settings;
    const fresh = notices.filter((notice) => !this.notices.includes(notice));
    if (fresh.length > 0) this.notices = [...this.notices, ...fresh];
  }
}

export const session = new Session();
