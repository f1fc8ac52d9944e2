// The filters of search, plans and release pages: what they hold, how a URL spells them, and what passes them.
import { unique } from '../collections';
import type { Labels } from '../model';
import { sigsOrNone } from '../names';

/** The one value of the `action` facet. */
export const ACTION_REQUIRED = 'required';

/** A label that is left out counts as one with no values. */
export type Labelled = Partial<Labels>;

const VALUES_OF = {
  action: ({ actionRequired }) => (actionRequired ? [ACTION_REQUIRED] : []),
  sig: ({ sigs = [] }) => sigsOrNone({ sigs }),
  kind: ({ kinds = [] }) => kinds,
  area: ({ areas = [] }) => areas,
  docs: ({ docs = [] }) => unique(docs.map(({ type }) => type)),
  author: ({ authors = [] }) => authors,
} satisfies Record<string, (labels: Labelled) => string[]>;

/** A sort of label that notes can be filtered by. Its name is its key in a URL. */
export type Facet = keyof typeof VALUES_OF;
export const FACETS = Object.keys(VALUES_OF) as Facet[];

/** The values chosen for each key. A note needs one value of every key that has any. */
export type Filter<Key extends string = Facet> = Record<Key, string[]>;

export const facetValues = (labels: Labelled, facet: Facet): string[] => VALUES_OF[facet](labels);

/** Reads a query string, or a form's data. A filter is a `Query`, so `Urls` writes it back. */
export function readFilter<Key extends string>(
  given: { getAll(key: string): unknown[] },
  keys: readonly Key[],
): Filter<Key> {
  const valuesOf = (key: Key): string[] =>
    unique(given.getAll(key).map((value) => String(value).trim())).filter(Boolean);
  return Object.fromEntries(keys.map((key) => [key, valuesOf(key)])) as Filter<Key>;
}

/** An address with the keys of `filter` set anew, and its other keys kept. */
export function withFilter(address: string | URL, filter: Filter<string>): URL {
  const url = new URL(address);
  for (const [key, values] of Object.entries(filter)) {
    url.searchParams.delete(key);
    for (const value of values) url.searchParams.append(key, value);
  }
  return url;
}

export const isFiltering = (filter: Partial<Filter>): boolean =>
  FACETS.some((facet) => filter[facet]?.length);

export const passesFilter = (labels: Labelled, filter: Partial<Filter>): boolean =>
  FACETS.every((facet) => {
    const chosen = filter[facet];
    return !chosen?.length || facetValues(labels, facet).some((value) => chosen.includes(value));
  });

/** For each value of a facet, how many notes have it and pass the other facets. */
export function countValues(
  notes: Iterable<Labelled>,
  filter: Partial<Filter>,
  facet: Facet,
): Map<string, number> {
  const others = { ...filter, [facet]: [] };
  const counts = new Map<string, number>();
  for (const note of notes)
    if (passesFilter(note, others))
      for (const value of facetValues(note, facet)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
