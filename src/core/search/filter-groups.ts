import { nameKey } from '../fold';
import { lineOf } from '../version';
import type { FacetTable } from './data/facets';
import type { Labeller } from './projects';
import { SEARCH_FACETS, SHORT_LIST, type Condition, type SearchFacet } from './state';

export interface FilterOption {
  value: string;
  label: string;
  count: number;
  /** The conditions that choose it, however they spell it. Empty when it is not chosen. */
  chosenBy: Condition[];
}

export interface FilterGroup {
  facet: SearchFacet;
  options: FilterOption[];
  /** Whether it has values that only its long list offers. */
  hasMore: boolean;
}

/** What the reader has done with the filter panel. */
export interface PanelState {
  /** What was typed to narrow each list that is fully open. */
  opened: Partial<Record<SearchFacet, string>>;
  /** The list that the reader is at, whose rows must stay where they are. */
  held?: { facet: SearchFacet; values: string[] };
}

const LONG_LIST = 100;

/**
 * The values to offer for each filter that has any: those with most results, or for releases the newest lines
 * that have some. A chosen value is always among them.
 */
export function filterGroupsOf(
  table: FacetTable,
  { records, filters }: { records: number[]; filters: Condition[] },
  { opened, held }: PanelState,
  labelOf: Labeller,
): FilterGroup[] {
  const counts = table.count(records, filters);
  return SEARCH_FACETS.flatMap((facet) => {
    const countOf = counts.get(facet) ?? new Map<string, number>();
    if (countOf.size <= (facet === 'project' ? 1 : 0)) return [];
    const own = filters.filter(({ key, excluded }) => key === facet && !excluded);
    const chosen = own.map((filter) => table.resolve(filter));
    const narrowing = nameKey(opened[facet] ?? '');
    // Single releases would bury the lines, so they are listed only when asked for.
    const isOffered = (value: string): boolean =>
      narrowing
        ? [value, labelOf(facet, value)].some((name) => nameKey(name).includes(narrowing))
        : facet !== 'release' || lineOf(value) === null;
    const weight = (count: number): number => (facet === 'release' ? Math.min(count, 1) : count);
    let room = (opened[facet] === undefined ? SHORT_LIST : LONG_LIST) - new Set(chosen.filter(Boolean)).size;
    const offered = (): string[] =>
      [...countOf]
        .filter(([value]) => chosen.includes(value) || isOffered(value))
        .sort(([, a], [, b]) => weight(b) - weight(a))
        .flatMap(([value]) => (chosen.includes(value) || room-- > 0 ? value : []));
    const options = (held?.facet === facet ? held.values : offered()).map((value) => ({
      value,
      label: labelOf(facet, value),
      count: countOf.get(value) ?? 0,
      chosenBy: own.filter((_, index) => chosen[index] === value),
    }));
    return { facet, options, hasMore: countOf.size > SHORT_LIST || facet === 'release' };
  });
}
