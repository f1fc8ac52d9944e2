// Sentences about a search, the same on the page and on the command line.
import { prName } from '../names';
import { listed } from '../words';
import type { CloseFound, Found } from './engine';
import type { TopicMatch } from './match/close';
import type { ParsedQuery } from './query/syntax';

/** “a”, “b” and “c”. */
export const quoted = (texts: readonly string[], last: 'and' | 'or' = 'and'): string =>
  listed(
    texts.map((text) => (/^["“]/.test(text) ? text : `“${text}”`)),
    last,
  ).join('');

/** Whatever was searched for in another way than it was typed. */
export const readingOf = ({ shortened, terms, ignored }: ParsedQuery): string[] => [
  ...(shortened === undefined ? [] : [`Searched for ${quoted([shortened])}.`]),
  ...terms.flatMap(({ reference, excluded }) => (reference && !excluded ? `Searched for ${reference}.` : [])),
  ...(ignored.length > 0
    ? [`Left out of the search, for want of a letter or digit: ${quoted(ignored)}.`]
    : []),
];

/** Why a search has no exact match, whatever its filters, and what its close matches are for. */
export function reasonsFor({ matches, query, unfiltered }: Found, close?: CloseFound): string[] {
  if (unfiltered.length > 0 || query.terms.length === 0) return [];
  const absent = matches.flatMap(({ term, hits }) => (!term.excluded && hits.size === 0 ? term : []));
  const pr = absent.find(
    ({ lead, words }) =>
      lead === '#' || (query.terms.length === 1 && lead === '' && /^\d{3,}$/.test(words.join())),
  );
  if (pr)
    return [
      `No note cites ${prName(pr.words.join().toUpperCase())}. Many changes ship without a release note, so it may still have shipped.`,
    ];

  const topics = close?.unfiltered.length ? close.topics : [];
  const replaced = topics.flatMap(({ name, standIn }) => {
    if (!standIn) return [];
    const [typed, other] = [quoted([name]), quoted(standIn.names)];
    return standIn.isOnly
      ? `No note has ${typed}. Searched for ${other} instead.`
      : `Searched for ${other} as well as ${typed}.`;
  });
  const missing =
    topics.length > 0
      ? topics.flatMap(({ name, hits }) => (hits.size === 0 ? name : []))
      : absent.map(({ typed, reference }) => reference ?? typed);
  if (missing.length > 0) return [`No note has ${quoted(missing, 'or')}.`, ...replaced];
  if (replaced.length > 0) return replaced;
  if (query.terms.length === 1)
    return [`No note has ${quoted(query.terms.map(({ typed }) => typed))}, letter for letter.`];
  return [
    topics.length > 0
      ? 'No note has all of this, word for word.'
      : 'No note matches the whole of this search. Try it with fewer words.',
  ];
}

/** The words of a question that a close match has in some form, has only a related word for, and lacks. */
export interface Coverage {
  has: string[];
  related: string[];
  lacks: string[];
}

export function coverageOf(record: number, topics: readonly TopicMatch[]): Coverage {
  const coverage: Coverage = { has: [], related: [], lacks: [] };
  for (const { nameIn, hits, isByRelative } of topics) {
    const group = !hits.has(record) ? 'lacks' : isByRelative(record) ? 'related' : 'has';
    coverage[group].push(nameIn(record));
  }
  return coverage;
}
