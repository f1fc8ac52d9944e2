import { isFiltering, passesFilter, type Filter } from '../../filter/model';
import { filterWords, hasWords } from '../../filter/text';
import { isRemoval } from '../effects/effect';
import type { NameEvent } from '../effects/event';
import type { PlannedChange } from './changes';
import type { Plan } from './plan';

export const PLAN_FACETS = ['sig', 'kind', 'area'] as const;
export type PlanFacet = (typeof PLAN_FACETS)[number];

export type PlanFilter = Filter<PlanFacet> & { text: string };

export const NO_FILTER: PlanFilter = { sig: [], kind: [], area: [], text: '' };

export const isNarrowed = (filter: PlanFilter): boolean =>
  isFiltering(filter) || filterWords(filter.text).length > 0;

export function filterChanges(changes: PlannedChange[], filter: PlanFilter): PlannedChange[] {
  const words = filterWords(filter.text);
  return changes.filter(
    ({ change }) =>
      passesFilter(change, filter) &&
      (words.length === 0 ||
        hasWords(`${change.topic ?? ''} ${change.text} #${change.changePrs.join(' #')}`, words)),
  );
}

/** Every change in the plan's lists. */
export const changesIn = (plan: Plan): PlannedChange[] =>
  [plan.gained, plan.lost, plan.unconfirmed, plan.fixedLater, plan.reverted, plan.alreadyHave].flat();

/** Narrows the changes with their removals, and the dependencies by text. No filter hides a CVE, a regression or a notice. */
export function filterPlan(plan: Plan, filter: PlanFilter): Plan {
  const words = filterWords(filter.text);
  const gained = filterChanges(plan.gained, filter);
  const shown = new Set(gained.map(({ change }) => change.id));
  const isShown = (event: NameEvent): boolean => {
    if (event.change !== undefined) return shown.has(event.change);
    const kind = isRemoval(event) ? 'removal' : event.effect === 'deprecated' ? 'deprecation' : 'change';
    return passesFilter({ kinds: [kind] }, filter) && hasWords(`${event.name} ${event.kinds ?? ''}`, words);
  };
  return {
    ...plan,
    gained,
    events: plan.events.filter(isShown),
    alreadyHave: filterChanges(plan.alreadyHave, filter),
    lost: filterChanges(plan.lost, filter),
    unconfirmed: filterChanges(plan.unconfirmed, filter),
    reverted: filterChanges(plan.reverted, filter),
    fixedLater: filterChanges(plan.fixedLater, filter),
    dependencies: plan.dependencies.filter(({ module }) => hasWords(module, words)),
  };
}
