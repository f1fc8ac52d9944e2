import { lineOf } from '../version';
import type { FacetTable, Labeller } from './facets';
import { nameKey } from './lexicon';
import { FACETS, SHORT_LIST, type Facet, type Filter } from './state';

export interface FilterOption {
  value: string;
  label: string;
  count: number;
  /** The filters that choose it, however they spell it. Empty when it is not chosen. */
  chosenBy: Filter[];
}

export interface FilterGroup {
  facet: Facet;
  options: FilterOption[];
}

const LONG_LIST = 100;

/**
 * The values to offer for each filter: those with most results, or for releases the newest lines that have any.
 * A chosen value is always among them. `opened` holds what was typed to narrow each list that is fully open.
 */
export function filterGroupsOf(
  table: FacetTable,
  { unfiltered, filters }: { unfiltered: number[]; filters: Filter[] },
  opened: Partial<Record<Facet, string>>,
  labelOf: Labeller,
): FilterGroup[] {
  const counts = table.count(unfiltered, filters);
  return FACETS.map((facet) => {
    const own = filters.filter(({ key, excluded }) => key === facet && !excluded);
    const chosen = own.map((filter) => table.resolve(filter));
    const narrowing = nameKey(opened[facet] ?? '');
    // Single releases would bury the lines, so they are listed only when asked for.
    const isOffered = (value: string): boolean =>
      narrowing
        ? [value, labelOf(facet, value)].some((name) => nameKey(name).includes(narrowing))
        : facet !== 'release' || lineOf(value) === null;
    const weight = (count: number): number => (facet === 'release' ? Math.min(count, 1) : count);
    const offered = [...(counts.get(facet) ?? [])]
      .filter(([value]) => chosen.includes(value) || isOffered(value))
      .sort(([, a], [, b]) => weight(b) - weight(a));
    let room = (opened[facet] === undefined ? SHORT_LIST : LONG_LIST) - new Set(chosen.filter(Boolean)).size;
    const options = offered
      .filter(([value]) => chosen.includes(value) || room-- > 0)
      .map(([value, count]) => ({
        value,
        label: labelOf(facet, value),
        count,
        chosenBy: own.filter((_, index) => chosen[index] === value),
      }));
    return { facet, options };
  });
}
