import { groupBy } from '../../core/collections';
import { kindLabel, KINDS } from '../../core/kinds';
import type { Grouping, Labels } from '../../core/model';
import { NO_SIG } from '../../core/urls';
import { sigName, sigsOrNone } from '../../core/names';

const { compare } = new Intl.Collator('en');

/** Alphabetical, with the notes that have none last. */
export const compareSigs = (a: string, b: string): number =>
  Number(a === NO_SIG) - Number(b === NO_SIG) || compare(a, b);

const KIND_ORDER: string[] = Object.keys(KINDS);
const kindRank = (kind: string): number =>
  KIND_ORDER.includes(kind) ? KIND_ORDER.indexOf(kind) : KIND_ORDER.length;

/** In the order of `KINDS`, with unknown kinds last. */
export const compareKinds = (a: string, b: string): number => kindRank(a) - kindRank(b) || compare(a, b);

export interface Filter {
  /** Its name in a query string, here and in search. */
  key: 'sig' | 'kind';
  name: string;
  options: { slug: string; label: string; count: number }[];
}

/** The filters that would narrow these notes down. */
export function filtersFor(notes: Pick<Labels, 'sigs' | 'kinds'>[], grouping: Grouping | null): Filter[] {
  const sigs = [...groupBy(notes, sigsOrNone)].sort(([a], [b]) => compareSigs(a, b));
  const kinds = [...groupBy(notes, ({ kinds }) => kinds)].sort(([a], [b]) => compareKinds(a, b));
  const options = (groups: typeof sigs, labelOf: (slug: string) => string): Filter['options'] =>
    groups.map(([slug, { length }]) => ({ slug, label: labelOf(slug), count: length }));
  const filters: Filter[] = [{ key: 'kind', name: 'Kind', options: options(kinds, kindLabel) }];
  if (grouping)
    filters.unshift({
      key: 'sig',
      name: grouping.name,
      options: options(sigs, (slug) => sigName(slug, grouping)),
    });
  return filters.filter((filter) => filter.options.some(({ count }) => count < notes.length));
}
