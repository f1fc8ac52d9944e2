import { expect, test } from 'vitest';
import {
  countValues,
  isFiltering,
  passesFilter,
  readFilter,
  withFilter,
} from '../../../src/core/filter/model';
import { resolveValue } from '../../../src/core/filter/names';
import { filterWords, hasWords } from '../../../src/core/filter/text';

const notes = [
  { sigs: ['node'], kinds: ['bug'] },
  { sigs: ['node', 'apps'], kinds: ['feature'], actionRequired: true },
  { kinds: ['bug'] },
];

test('values of one facet are alternatives, and every facet must hold', () => {
  const passing = (filter: object) => notes.map((note) => passesFilter(note, filter));
  expect(passing({})).toEqual([true, true, true]);
  expect(passing({ sig: ['apps', 'none'] })).toEqual([false, true, true]);
  expect(passing({ sig: ['apps', 'none'], kind: ['bug'] })).toEqual([false, false, true]);
  expect(passing({ action: ['required'] })).toEqual([false, true, false]);
  expect(passing({ kind: ['unheard-of'] })).toEqual([false, false, false]);
});

test('a count holds under the other facets, whatever is chosen in its own', () => {
  const counts = countValues(notes, { sig: ['apps'], kind: ['bug'] }, 'sig');
  expect(Object.fromEntries(counts)).toEqual({ node: 1, none: 1 });
});

test('a filter goes into an address and comes back, beside keys that are not its own', () => {
  const url = withFilter('https://notes.example/x/?from=1.2&sig=old&kind=bug', {
    sig: ['a b', 'c'],
    kind: [],
  });
  expect(url.search).toBe('?from=1.2&sig=a+b&sig=c');
  expect(readFilter(url.searchParams, ['sig', 'kind'])).toEqual({ sig: ['a b', 'c'], kind: [] });
  expect(isFiltering(readFilter(new URLSearchParams('sig=&kind=+'), ['sig', 'kind']))).toBe(false);
});

test('a value may be typed in any case, by its label or as GitHub writes it', () => {
  const resolve = (typed: string) =>
    resolveValue('kind', typed, ['bug', 'api-change'], (slug) => (slug === 'bug' ? 'Bug fix' : slug));
  expect(['BUG', 'bug fix', 'kind/bug', 'API change', 'bu'].map(resolve)).toEqual([
    'bug',
    'bug',
    'bug',
    'api-change',
    undefined,
  ]);
});

test('a text filter needs every word, in any case and without accents', () => {
  expect(hasWords('Fixed the Café `--flag`', filterWords('"cafe" `--FLAG`'))).toBe(true);
  expect(hasWords('Fixed the Café', filterWords('cafe flag'))).toBe(false);
});
