import { groupBy, unique } from '../../collections';
import { resolveValue, type FilterKey } from '../../filter/names';
import { compareLines, compareReleases, isComparable, isNumbered, lineOf, UNVERSIONED } from '../../version';
import type { FacetData } from '../format';
import type { Labeller } from '../projects';
import { FILTER_KEYS, SEARCH_FACETS, type Bound, type Condition, type SearchFacet } from '../state';
import { fromSteps } from './steps';

const isBound = (key: FilterKey): key is Bound => key === 'from' || key === 'to';

/** Set for a record that fails an exclusion, which no count forgives. */
const EXCLUDED = 1 << FILTER_KEYS.length;
const bitOf = (key: FilterKey): number => 1 << FILTER_KEYS.indexOf(key);

/** Whether a release is on the right side of a bound. Both ends are included, and a line stands for all of it. */
function isWithin(version: string, { key, value }: Condition): boolean {
  const bound = value.replace(/^v/i, '');
  if (!isComparable(bound) || !isNumbered(version)) return false;
  const line = lineOf(version) ?? '';
  const order = /^\d+(\.\d+)?$/.test(bound)
    ? compareLines(bound.includes('.') ? line : line.replace(/\..*/, ''), bound)
    : compareReleases(version, `v${bound}`);
  return key === 'from' ? order >= 0 : order <= 0;
}

/** Filters and their counts. Pagefind has its own, but they take time in proportion to hits times values. */
export class FacetTable {
  /** Newest first. */
  readonly versions: string[];
  readonly #records = new Map<SearchFacet, Map<string, number[]>>();
  /** The records of each release that has a version, newest first. */
  readonly #timeline: number[][];
  readonly #recordCount: number;
  readonly #labelOf: Labeller;

  constructor(data: FacetData, labelOf: Labeller) {
    this.#labelOf = labelOf;
    let last = -1;
    for (const facet of SEARCH_FACETS) {
      const values = new Map<string, number[]>();
      for (const [value, steps] of data[facet]) {
        const records = fromSteps(steps);
        values.set(value, values.get(value)?.concat(records) ?? records);
        last = Math.max(last, records.at(-1) ?? -1);
      }
      this.#records.set(facet, values);
    }
    this.#recordCount = last + 1;
    this.versions = this.valuesOf('release');
    this.#timeline = data.release.flatMap(([version, steps]) =>
      version === UNVERSIONED ? [] : [fromSteps(steps)],
    );
    // Each line is a value too, listed before its releases.
    const releases = new Map<string, number[]>();
    for (const [line, versions] of groupBy(this.versions, (version) => lineOf(version) ?? version)) {
      releases.set(line, unique(versions.flatMap((version) => this.#with('release', version))));
      for (const version of versions) releases.set(version, this.#with('release', version));
    }
    this.#records.set('release', releases);
  }

  #with(facet: SearchFacet, value: string): number[] {
    return this.#records.get(facet)?.get(value) ?? [];
  }

  valuesOf(key: FilterKey): string[] {
    return isBound(key) ? [] : [...(this.#records.get(key)?.keys() ?? [])];
  }

  /** The value that a reader means, in any case or by its label; undefined when there is none. */
  resolve({ key, value }: Condition): string | undefined {
    if (isBound(key)) return isComparable(value.replace(/^v/i, '')) ? value : undefined;
    return resolveValue(key, value, this.valuesOf(key), (known) => this.#labelOf(key, known));
  }

  /** The releases between the bounds among `filters`. */
  #range(filters: readonly Condition[]): string[] {
    const sides = [...groupBy(filters, ({ key }) => (isBound(key) ? key : [])).values()];
    return this.versions.filter((version) =>
      sides.every((bounds) => bounds.some((bound) => isWithin(version, bound) !== Boolean(bound.excluded))),
    );
  }

  /** The releases that the filters ask for: all of them, unless some are named or bounded. */
  releasesWanted(filters: readonly Condition[]): Set<string> {
    const named = filters
      .filter(({ key, excluded }) => key === 'release' && !excluded)
      .map((filter) => this.resolve(filter));
    const isNamed = (version: string): boolean =>
      named.some((name) => name === version || name === lineOf(version));
    return new Set(this.#range(filters).filter((version) => named.length === 0 || isNamed(version)));
  }

  /** For each record, a bit for every filter that it fails. */
  #failures(filters: readonly Condition[]): Uint16Array {
    const wanted: [bit: number, records: number[]][] = [];
    const unwanted: number[][] = [];
    for (const filter of filters) {
      if (isBound(filter.key)) continue;
      const records = this.#with(filter.key, this.resolve(filter) ?? '');
      if (filter.excluded) unwanted.push(records);
      else wanted.push([bitOf(filter.key), records]);
    }
    if (filters.some(({ key }) => isBound(key)))
      wanted.push([bitOf('from'), this.#range(filters).flatMap((version) => this.#with('release', version))]);

    const failures = new Uint16Array(this.#recordCount).fill(wanted.reduce((bits, [bit]) => bits | bit, 0));
    for (const [bit, records] of wanted)
      for (const record of records) failures[record] = (failures[record] ?? 0) & ~bit;
    for (const record of unwanted.flat()) failures[record] = EXCLUDED;
    return failures;
  }

  /** Values of one key are alternatives, and every key must hold. */
  filter(records: readonly number[], filters: readonly Condition[]): number[] {
    const failures = this.#failures(filters);
    return records.filter((record) => failures[record] === 0);
  }

  /** For every value, how many of `records` have it and pass the filters of the other keys. */
  count(records: readonly number[], filters: readonly Condition[]): Map<SearchFacet, Map<string, number>> {
    const failures = this.#failures(filters);
    const standing = new Uint16Array(this.#recordCount).fill(EXCLUDED);
    for (const record of records) standing[record] = failures[record] ?? EXCLUDED;
    const counts = new Map<SearchFacet, Map<string, number>>();
    for (const [facet, values] of this.#records) {
      const others = ~bitOf(facet);
      const passing = (members: number[]): number =>
        members.reduce((total, record) => total + ((standing[record] ?? EXCLUDED) & others ? 0 : 1), 0);
      counts.set(facet, new Map(Array.from(values, ([value, members]) => [value, passing(members)])));
    }
    return counts;
  }

  /** By the newest release of each record, or by its oldest. Notes with no version come last either way. */
  sort(records: readonly number[], order: 'newest' | 'oldest'): number[] {
    const ranks = new Uint32Array(this.#recordCount).fill(this.#timeline.length);
    (order === 'newest' ? this.#timeline : this.#timeline.toReversed()).forEach((members, rank) => {
      for (const record of members) ranks[record] = Math.min(rank, ranks[record] ?? rank);
    });
    return [...records].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0) || a - b);
  }
}
