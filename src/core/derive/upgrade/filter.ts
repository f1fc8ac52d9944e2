import type { Labels } from '../../model';
import { sigsOrNone } from '../../names';
import type { PlannedChange } from './changes';
import type { Plan } from './plan';

export const FACETS = ['sig', 'kind', 'area'] as const;
export type Facet = (typeof FACETS)[number];

/** Any value within a facet, and all the facets and words together. */
export type Filter = Record<Facet, string[]> & { text: string };

export function facetValues(
  { sigs, kinds, areas }: Pick<Labels, 'sigs' | 'kinds' | 'areas'>,
  facet: Facet,
): string[] {
  if (facet === 'sig') return sigsOrNone({ sigs });
  return facet === 'kind' ? kinds : areas;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^\s`"]+/g) ?? [];

export const isFiltering = (filter: Filter): boolean =>
  wordsOf(filter.text).length > 0 || FACETS.some((facet) => filter[facet].length > 0);

function hasAll(words: string[], text: () => string): boolean {
  if (words.length === 0) return true;
  const haystack = text().toLowerCase();
  return words.every((word) => haystack.includes(word));
}

export function filterChanges(changes: PlannedChange[], filter: Filter): PlannedChange[] {
  const words = wordsOf(filter.text);
  const facets = FACETS.filter((facet) => filter[facet].length > 0);
  return changes.filter(
    ({ change }) =>
      facets.every((facet) => facetValues(change, facet).some((value) => filter[facet].includes(value))) &&
      hasAll(words, () => `${change.topic ?? ''} ${change.text} #${change.changePrs.join(' #')}`),
  );
}

/** Narrows the changes, and the dependencies by text. No filter hides a CVE or a notice. */
export function filterPlan(plan: Plan, filter: Filter): Plan {
  const words = wordsOf(filter.text);
  return {
    ...plan,
    gained: filterChanges(plan.gained, filter),
    alreadyHave: filterChanges(plan.alreadyHave, filter),
    lost: filterChanges(plan.lost, filter),
    unconfirmed: filterChanges(plan.unconfirmed, filter),
    dependencies: plan.dependencies.filter(({ module }) => hasAll(words, () => module)),
  };
}
