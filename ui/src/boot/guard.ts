// Says why the game cannot start, where the page would stay blank. It runs before all else, also
// in browsers far too old for the game, so it imports nothing and uses only old parts of the DOM.
// ui/build/guard.ts puts it into index.html.

type Sentence = 'start-too-old' | 'start-no-webassembly' | 'start-failed' | 'screen-try-again';

/** By language. The game's own messages need its settings, and so its engine. */
declare const SENTENCES: Record<string, Record<Sentence, string>>;
declare const NEEDS_WEBASSEMBLY: boolean;

/** Tries one thing that arrived with each of the versions in ui/build/browsers.js. */
function isRecentEnough(): boolean {
  try {
    const safari = new RegExp('(?<=a)b').test('ab');
    const chrome = CSS.supports('color', 'color-mix(in srgb, red, blue)');
    const firefox = CSS.supports('selector(:has(a))');
    return safari && chrome && firefox;
  } catch {
    return false;
  }
}

/** Takes the place of #app, without which main.ts does not start. */
function refuse(sentence: Sentence): void {
  const wanted = navigator.languages.map((tag) => tag.split('-')[0] ?? '');
  const language = wanted.filter((tag) => tag in SENTENCES)[0] ?? 'en';
  const add = (parent: Element, tag: string, text: Sentence) => {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = SENTENCES[language][text];
    return element;
  };

  document.documentElement.lang = language;
  document.body.textContent = '';
  const page = document.body.appendChild(document.createElement('main'));
  page.className = 'cannot-start';
  add(page, 'p', sentence).setAttribute('role', 'alert');
  if (sentence === 'start-failed') {
    add(page, 'button', 'screen-try-again').onclick = () => location.reload();
  }
}

function watchTheStart(): void {
  addEventListener('cannot-start', () => refuse('start-failed'));
  // A script that fails to download says so only to its own element.
  const onError = ({ target }: Event) => {
    if (target instanceof HTMLScriptElement) refuse('start-failed');
  };
  addEventListener('error', onError, true);
}

if (NEEDS_WEBASSEMBLY && typeof WebAssembly === 'undefined') refuse('start-no-webassembly');
else if (!isRecentEnough()) refuse('start-too-old');
else watchTheStart();
