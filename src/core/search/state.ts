import { readFilter } from '../filter/model';
import type { FilterKey } from '../filter/names';
import type { Query } from '../urls';

/** The filters that have a list of values, in the order of the page. */
export const SEARCH_FACETS = [
  'project',
  'action',
  'sig',
  'kind',
  'release',
  'area',
  'docs',
  'author',
] as const;
export type SearchFacet = (typeof SEARCH_FACETS)[number];

export const BOUNDS = ['from', 'to'] as const;
export type Bound = (typeof BOUNDS)[number];

export const FILTER_KEYS: readonly FilterKey[] = [...SEARCH_FACETS, ...BOUNDS];

/** One value of a filter. */
export interface Condition {
  key: FilterKey;
  value: string;
  /** Only a query can say this, as in `-sig:node`. */
  excluded?: boolean;
  /** How the query spells it, when it is there rather than in a key of the URL. */
  typed?: string;
}

/** How many values a filter lists until it is opened in full. */
export const SHORT_LIST = 6;

export const SORTS = ['relevance', 'newest', 'oldest'] as const;
export type Sort = (typeof SORTS)[number];

export const PAGE_SIZE = 20;
/** Past this, a narrower search serves better than a longer page. */
export const MOST_SHOWN = 1000;

/** All that the search page shows follows from this, and all of it is in the URL. */
export interface SearchState {
  q: string;
  filters: Condition[];
  sort: Sort;
  /** How many results are shown. */
  show: number;
}

export function readState(queryString: string): SearchState {
  const given = new URLSearchParams(queryString);
  const filter = readFilter(given, FILTER_KEYS);
  return {
    q: given.getAll('q').join(' '),
    filters: FILTER_KEYS.flatMap((key) => filter[key].map((value) => ({ key, value }))),
    sort: SORTS.find((sort) => sort === given.get('sort')) ?? 'relevance',
    show: Math.min(MOST_SHOWN, Math.max(PAGE_SIZE, Math.trunc(Number(given.get('show'))) || 0)),
  };
}

/** The inverse of `readState`, with defaults left out. */
export function queryOf({ q, filters, sort, show }: SearchState): Query {
  const valuesOf = (key: FilterKey): string[] =>
    filters.filter((filter) => filter.key === key).map(({ value }) => value);
  return {
    q: q || undefined,
    ...Object.fromEntries(FILTER_KEYS.map((key) => [key, valuesOf(key)])),
    sort: sort === 'relevance' ? undefined : sort,
    show: show === PAGE_SIZE ? undefined : String(show),
  };
}

/** The query with one of its terms or filters written another way, or taken out. */
export function retyped(q: string, typed: string, replacement = ''): string {
  const padded = ` ${q.replace(/\s+/g, ' ')} `;
  return padded.replace(` ${typed} `, () => (replacement ? ` ${replacement} ` : ' ')).trim();
}

/** The first page of the same search without some filters, wherever each was set. */
export function withoutFilters(state: SearchState, dropped: readonly Condition[]): SearchState {
  const isKept = ({ key, value }: Condition): boolean =>
    !dropped.some((filter) => filter.key === key && filter.value === value);
  return {
    q: dropped.reduce((q, { typed }) => (typed ? retyped(q, typed) : q), state.q),
    filters: state.filters.filter(isKept),
    sort: state.sort,
    show: PAGE_SIZE,
  };
}
