import { countValues, type Facet, type Labelled } from '../../core/filter/model';
import { filterName, valueLabel } from '../../core/filter/names';
import { KINDS } from '../../core/kinds';
import type { Grouping } from '../../core/model';
import { NO_SIG } from '../../core/urls';

const { compare } = new Intl.Collator('en');

/** Alphabetical, with the notes that have none last. */
export const compareSigs = (a: string, b: string): number =>
  Number(a === NO_SIG) - Number(b === NO_SIG) || compare(a, b);

const KIND_ORDER: string[] = Object.keys(KINDS);
const kindRank = (kind: string): number =>
  KIND_ORDER.includes(kind) ? KIND_ORDER.indexOf(kind) : KIND_ORDER.length;

/** In the order of `KINDS`, with unknown kinds last. */
export const compareKinds = (a: string, b: string): number => kindRank(a) - kindRank(b) || compare(a, b);

export interface FilterMenu {
  facet: Facet;
  name: string;
  options: [value: string, label: string][];
}

const ORDERS = { kind: compareKinds, sig: compareSigs, area: compare };

/** The filters that would narrow these notes down. */
export function filtersFor(notes: Labelled[], grouping: Grouping | null): FilterMenu[] {
  return (['kind', 'sig', 'area'] as const).flatMap((facet) => {
    const counts = countValues(notes, {}, facet);
    const narrows = [...counts.values()].some((count) => count < notes.length);
    if (!narrows || (facet === 'sig' && !grouping)) return [];
    const options = [...counts.keys()]
      .sort(ORDERS[facet])
      .map((value): [string, string] => [value, valueLabel(facet, value, grouping)]);
    return { facet, name: filterName(facet, grouping), options };
  });
}
