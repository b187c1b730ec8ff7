import { device } from '../app/device.svelte';
import { openFound } from '../app/games';
import { isAbort, jobs } from '../app/jobs';
import { messages } from '../app/messages.svelte';
import { navigation } from '../app/navigation.svelte';
import { unlessBlocked } from '../app/web-storage';
import { MAX_TEXT_BYTES, type ImportError, type Listed, type Listing } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { importErrorText } from './import-errors';

const TOO_LONG: ImportError = { type: 'too_long', error: { kilobytes: MAX_TEXT_BYTES >> 10 } };

const PUZZLE_NUMBER = /(^|[^\d-])\d{4}-\d{4}([^\d-]|$)/;
const TYPED = 'suguru-typed';

/** What the Open screen does. What is typed outlives the screen and the page. */
class Opening {
  #text = $state(unlessBlocked(() => localStorage.getItem(TYPED)) ?? '');
  /** Whether the box holds the player's own work, which nothing may replace. */
  #isTyped = this.#text.trim() !== '';
  problem = $state.raw<{ text: string } | null>(null);
  reading = $state.raw<AbortController | null>(null);
  /** The puzzles to choose from, if the text holds more than one. */
  listing = $state.raw<Listing | null>(null);

  get text(): string {
    return this.#text;
  }

  set text(typed: string) {
    this.#text = typed;
    this.#isTyped = typed.trim() !== '';
    unlessBlocked(() => localStorage.setItem(TYPED, typed.slice(0, MAX_TEXT_BYTES)));
  }

  async paste(): Promise<void> {
    const text = await device.platform.pasteText().catch(() => null);
    if (text === null) this.problem = { text: t('open-clipboard-refused') };
    else if (text.trim() === '') this.problem = { text: t('open-clipboard-empty') };
    else await this.open(text);
  }

  async load(file: File): Promise<void> {
    if (file.type.startsWith('image/')) return navigation.go({ name: 'scan', picture: file });
    if (file.size > MAX_TEXT_BYTES) return this.#refuse(TOO_LONG);
    await textOf(file).then(
      (text) => this.open(text),
      (error) => this.#refuse({ type: 'unreadable', error: String(error) }),
    );
  }

  /** A text that is refused goes into the box to be mended, unless something is typed there. */
  async open(text = this.text): Promise<void> {
    this.stop();
    if (text.length > MAX_TEXT_BYTES) return this.#refuse(TOO_LONG);
    const { signal } = (this.reading = new AbortController());
    try {
      const { listing } = await jobs.run('editor', { type: 'list', text: whole(text) }, signal);
      if (listing.puzzles.length > 0 && listing.puzzles.length + listing.refused > 1) {
        this.listing = listing;
        return;
      }
      const { result } = await jobs.run('editor', { type: 'import', text: whole(text) }, signal);
      if (result.type !== 'refused') {
        if (result.type === 'proper' && text === this.text) this.text = '';
        await openFound(result);
        return tellLeftOut(listing.puzzles[0]);
      }
      if (result.error.type !== 'not_text' && !this.#isTyped) this.#text = text;
      if (result.error.type === 'no_puzzle' && PUZZLE_NUMBER.test(text)) {
        this.problem = { text: t('open-only-number') };
      } else this.#refuse(result.error);
    } catch (error) {
      if (!isAbort(error)) throw error;
    } finally {
      if (!signal.aborted) this.reading = null;
    }
  }

  async choose(listed: Listed): Promise<void> {
    await this.open(listed.code);
    tellLeftOut(listed);
  }

  stop(): void {
    this.reading?.abort();
    this.reading = this.problem = this.listing = null;
  }

  #refuse(error: ImportError): void {
    this.problem = { text: importErrorText(error) };
  }
}

function tellLeftOut(listed: Listed | undefined): void {
  if (listed?.leftOut) messages.add(t('import-left_out', { line: listed.leftOut }));
}

/** Unlike `file.text()`, this follows a byte-order mark, as in Excel's "Unicode text". */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** A message that was cut in the middle of an emoji is no valid string in Rust. */
function whole(text: string): string {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}

export const opening = new Opening();
