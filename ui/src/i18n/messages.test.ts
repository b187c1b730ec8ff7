import { parse, Visitor } from '@fluent/syntax';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { messageSource } from '../../../tests/browser/support/words';
import { runJob } from '../../../tests/engine';
import { cellName } from '../board/geometry';
import { textOf } from '../hints/frames';
import { LANGUAGES, loadScreenMessages, t, useLanguage } from './i18n.svelte';

const FILES = import.meta.glob(['../**/*.{ts,svelte}', '!../**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const SOURCE = Object.values(FILES).join('\n');
/** The engine words hints too, by the ids of messages. */
const ENGINE = ['core/src/logic', 'game/src/learn', 'game/src/play']
  .map((folder) => new URL(`../../../${folder}/`, import.meta.url))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => new URL(name, folder)),
  )
  .filter(({ pathname }) => pathname.endsWith('.rs'))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');
const ENGINE_KEYS = [...ENGINE.matchAll(/"([a-z]+(?:-\w+)+)"/g)].map(([, key]) => key);
const API = readFileSync(new URL('../generated/api.ts', import.meta.url), 'utf8');

/** The variables that each message of a language needs. */
function messagesOf(language, withScreens = true) {
  const entries = parse(messageSource(language, withScreens), {}).body;
  expect(entries.filter(({ type }) => type === 'Junk').map(({ content }) => content)).toEqual([]);
  const messages = entries.filter(({ type }) => type === 'Message');
  const byKey = new Map(messages.map((message) => [message.id.name, message]));
  expect(byKey.size, 'a key stands twice').toBe(messages.length);

  class Variables extends Visitor {
    names = new Set();
    visitVariableReference = ({ id }) => this.names.add(id.name);
    visitMessageReference = ({ id }) => this.visit(byKey.get(id.name).value);
  }
  const needs = (message) => {
    const visitor = new Variables();
    visitor.visit(message);
    return [...visitor.names].sort();
  };
  return Object.fromEntries(messages.map((message) => [message.id.name, needs(message)]));
}

/** The strings of a generated union type. */
const valuesOf = (type) =>
  [...API.match(`export type ${type} = (.*);`)[1].matchAll(/"(\w+)"/g)].map(([, v]) => v);

const TECHNIQUES = [...valuesOf('Technique'), 'whole_region'];
const english = messagesOf('en');

test('five languages are on offer', () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(['en', 'nl', 'de', 'fr', 'es']));
});

test('every key that the source names has a message', () => {
  const named = [...SOURCE.matchAll(/\bt\(\s*'([^']+)'/g)].map(([, key]) => key);
  const built = Object.entries({
    level: 'Level',
    day: 'DayStatus',
    save: 'SaveNotice',
    backup: 'BackupError',
    mistakes: 'ShowMistakes',
    theme: 'Theme',
  }).flatMap(([prefix, type]) => valuesOf(type).map((value) => `${prefix}-${value}`));
  const taught = TECHNIQUES.flatMap((id) => [`technique-${id}`, `idea-${id}`, `task-${id}`]);
  const keys = [...named, ...built, ...taught, ...ENGINE_KEYS];
  expect(keys.filter((key) => !(key in english))).toEqual([]);
});

/** The English keys that `source` names or can build. */
function keysUsedIn(source) {
  const words = new Set(SOURCE.match(/\w+/g));
  // A key may be built from a template, but what fills it must be a word of the source or the API.
  const templates = [...source.matchAll(/`([a-z][\w-]*-\$\{[^`]*)`/g)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{[^}]*\}/g, '(\\w+)')}$`),
  );
  const known = (part) => words.has(part);
  const isBuilt = (key) => templates.some((template) => template.exec(key)?.slice(1).every(known));
  return Object.keys(english).filter((key) => source.includes(`'${key}'`) || isBuilt(key));
}

test('every message is used', () => {
  const used = [...keysUsedIn(SOURCE), ...ENGINE_KEYS];
  expect(Object.keys(english).filter((key) => !used.includes(key))).toEqual([]);
});

test.each(LANGUAGES)('only the later screens need the messages in %s/screens', (language) => {
  const sources = new Map(
    Object.entries(FILES).map(([path, text]) => [posix.join('i18n', path), text]),
  );
  const reached = new Set(['main.ts', 'platform/browser/index.ts', 'platform/tauri/index.ts']);
  for (const path of reached) {
    const imports =
      path === 'app/screens.ts' ? /from '(\.[^']*)'/g : /(?:from |import\()'(\.[^']*)'/g;
    for (const [, name] of sources
      .get(path)
      .replace(/import type [^;]*/g, '')
      .matchAll(imports)) {
      const stem = posix.join(path, '..', name);
      const found = [stem, `${stem}.ts`].find((file) => sources.has(file));
      if (found) reached.add(found);
    }
  }
  const used = keysUsedIn([...reached].map((path) => sources.get(path)).join('\n'));
  expect(used).toContain('new-puzzle');
  const first = messagesOf(language, false);
  expect(used.filter((key) => !(key in first))).toEqual([]);
});

/** Every frame that lessons and a whole solve by hints can show, with its board. */
const shown = [];

function show(puzzle, { title, look, reason, walk = [] }) {
  for (const frame of [look, reason, ...walk]) if (frame) shown.push({ puzzle, title, frame });
}

function showLesson(topic, seed) {
  const { drill, example } = runJob('learn', { type: 'drill', topic, seed }).worked;
  show(drill.puzzle, example);
  for (const [cell] of example.reason.marks) {
    for (const digit of [1, 2, 3, 4, 5]) {
      const { marking } = runJob('learn', { type: 'mark', drill, answer: { cell, digit } });
      show(drill.puzzle, marking.telling ?? { title: example.title, reason: marking.frame });
    }
  }
}

function showSolve(seed) {
  const recipe = { width: 8, height: 8, level: 'expert', bigger: false };
  const { puzzle } = runJob('play', { type: 'generate', recipe, seed }).proper;
  const question = {
    puzzle,
    numbers: [...puzzle.givens],
    struck: [],
    subject: { type: 'next_move' },
  };
  while (question.numbers.includes(0)) {
    const { telling, advised } = runJob('play', { type: 'advise', question }).advice;
    show(puzzle, telling);
    question.struck.push(...advised.remove);
    if (advised.place) question.numbers[advised.place.cell] = advised.place.digit;
  }
}

beforeAll(async () => {
  await loadScreenMessages();
  vi.stubGlobal('navigator', { languages: ['en'] });
  for (const seed of [1, 2, 3]) {
    TECHNIQUES.forEach((topic) => showLesson(topic, seed));
    showSolve(seed);
  }
}, 120_000);

describe.each(LANGUAGES)('%s', (language) => {
  beforeAll(() => useLanguage(language));

  test('has the same keys as English, and needs no other variables', () => {
    const messages = messagesOf(language);
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
    const strangers = Object.entries(messages).filter(([key, names]) =>
      names.some((name) => !english[key].includes(name)),
    );
    expect(strangers).toEqual([]);
  });

  test('formats every message with none, one and many', () => {
    for (const [key, names] of Object.entries(english)) {
      for (const count of [0, 1, 5]) {
        expect(t(key, Object.fromEntries(names.map((name) => [name, count]))), key).toMatch(
          /^[^{}]+$/,
        );
      }
    }
  });

  test('words real hints and answers in whole sentences, and marks each cell that they name', () => {
    const titles = new Set(shown.map(({ title }) => title));
    expect([...titles]).toEqual(expect.arrayContaining(TECHNIQUES.map((id) => `technique-${id}`)));
    for (const { puzzle, title, frame } of shown) {
      expect(t(title)).not.toBe('');
      const text = textOf(frame, puzzle);
      expect(text).toMatch(/^[^{}]+\.$/);
      const marked = [...frame.marks.map(([cell]) => cell), ...frame.rings];
      const names = marked.map((cell) => cellName(puzzle, cell));
      expect(names, text).toEqual(expect.arrayContaining(text.match(/\b[A-T]\d+/g) ?? []));
    }
  });
});
