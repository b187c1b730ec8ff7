import { parse, Visitor } from '@fluent/syntax';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { messageSource } from '../../../tests/browser/support/words';
import { runJob } from '../../../tests/engine';
import { explainStep, lookAt, walkThrough } from '../hints/frames';
import { lessonName, targetsOf } from '../hints/sentences';
import { cellName } from '../board/geometry';
import { LANGUAGES, t, useLanguage } from './i18n.svelte';

const SOURCE = Object.values(
  import.meta.glob(['../**/*.{ts,svelte}', '!../**/*.test.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
).join('\n');
const API = readFileSync(new URL('../generated/api.ts', import.meta.url), 'utf8');

/** The variables that each message of a language needs. */
function messagesOf(language) {
  const entries = parse(messageSource(language), {}).body;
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

const TECHNIQUES = valuesOf('Lesson').filter((lesson) => lesson !== 'rules');
const english = messagesOf('en');

test('five languages are on offer', () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(['en', 'nl', 'de', 'fr', 'es']));
});

test('every key that the source names has a message', () => {
  const named = [...SOURCE.matchAll(/\bt\(\s*'([^']+)'/g)].map(([, key]) => key);
  const built = Object.entries({
    level: 'Level',
    technique: 'Lesson',
    day: 'DayStatus',
    save: 'SaveNotice',
    backup: 'BackupError',
    mistakes: 'ShowMistakes',
    theme: 'Theme',
  }).flatMap(([prefix, type]) => valuesOf(type).map((value) => `${prefix}-${value}`));
  const taught = TECHNIQUES.flatMap((lesson) => [`idea-${lesson}`, `task-${lesson}`]);
  expect([...named, ...built, ...taught].filter((key) => !(key in english))).toEqual([]);
});

test('every message is used', () => {
  const words = new Set(SOURCE.match(/\w+/g));
  // A key may be built from a template, but what fills it must be a word of the source or the API.
  const templates = [...SOURCE.matchAll(/`([a-z][\w-]*-\$\{[^`]*)`/g)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{[^}]*\}/g, '(\\w+)')}$`),
  );
  const known = (part) => words.has(part) || words.has(part.replace(/_set$/, '_pair'));
  const isBuilt = (key) => templates.some((template) => template.exec(key)?.slice(1).every(known));
  expect(
    Object.keys(english).filter((key) => !SOURCE.includes(`'${key}'`) && !isBuilt(key)),
  ).toEqual([]);
});

const exercises = [];

beforeAll(() => {
  vi.stubGlobal('navigator', { languages: ['en'] });
  for (const lesson of TECHNIQUES) {
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      exercises.push(runJob('learn', { type: 'practice', lesson, seed }).exercise);
    }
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

  test.each(TECHNIQUES)('words real hints of %s', (lesson) => {
    expect(lessonName(lesson)).not.toBe('');
    const own = exercises.filter((exercise) => exercise.lesson === lesson);
    expect(own).toHaveLength(6);
    for (const { puzzle, numbers, notes, example } of own) {
      const scene = { shape: puzzle, numbers, candidates: notes };
      const reason = explainStep(example, scene);
      for (const cell of targetsOf(example)) expect(reason.text).toContain(cellName(puzzle, cell));
      const walk = example.trial ? walkThrough(example.trial, scene) : [];
      for (const { text } of [lookAt(example, scene), reason, ...walk]) {
        expect(text).toMatch(/[A-T]\d.*\.$/);
      }
    }
  });
});
