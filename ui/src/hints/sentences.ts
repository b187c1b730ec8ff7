import { cellName, digitsOf, type Shape } from '../board/geometry';
import type { Fact, Sentence, Topic } from '../generated/api';
import { allOf, anyOf } from '../i18n/format';
import { t } from '../i18n/i18n.svelte';

export function topicName(topic: Topic): string {
  return t(`technique-${topic}`);
}

function wordFact(fact: Fact, shape: Shape): string | number {
  const name = (cell: number): string => cellName(shape, cell);
  switch (fact.type) {
    case 'count':
      return fact.value;
    case 'cells':
      return allOf(fact.value.map(name));
    case 'any_cell':
      return anyOf(fact.value.map(name));
    case 'digits':
      return allOf(digitsOf(fact.value));
    case 'any_digit':
      return anyOf(digitsOf(fact.value));
    case 'numbers':
      return allOf(
        fact.value.map(({ cell, digit }) => t('number-in-cell', { cell: name(cell), digit })),
      );
    case 'message':
      return t(fact.value);
  }
}

/** One of the engine's sentences in the player's language. */
export function word({ id, facts }: Sentence, shape: Shape): string {
  return t(id, Object.fromEntries(facts.map(([gap, fact]) => [gap, wordFact(fact, shape)])));
}
