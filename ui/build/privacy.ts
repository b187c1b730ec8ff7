import type { Plugin } from 'vite';
import { LANGUAGES, messagesIn } from './messages.ts';

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
  body { max-width: 36em; margin: 0 auto; padding: 1em 1.25em }
  nav { display: flex; flex-wrap: wrap; gap: 0 1em }
  a { padding: 0.625em 0 }
  section { margin-top: 2.5em }`;

/** Adds privacy.html, which a store listing links to: the About screen's words, without scripts. */
export function privacyPage(): Plugin {
  return {
    name: 'suguru-privacy',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'privacy.html', source: page() });
    },
  };
}

function page(): string {
  const links = LANGUAGES.map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
    return `<a href="#${tag}" lang="${tag}">${name}</a>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Suguru: privacy</title>
<link rel="icon" href="./icon.svg">
<style>${STYLE}</style>
<main>
<h1>Suguru</h1>
<nav>${links.join('\n')}</nav>
${LANGUAGES.map(statement).join('\n')}
</main>
</html>
`;
}

function statement(language: string): string {
  const { privacy: title = '', ...paragraphs } = messagesIn(language, 'screens/privacy.ftl');
  return `<section id="${language}" lang="${language}">
<h2>${escape(title)}</h2>
${Object.values(paragraphs)
  .map((text) => `<p>${escape(text)}</p>`)
  .join('\n')}
</section>`;
}

const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
