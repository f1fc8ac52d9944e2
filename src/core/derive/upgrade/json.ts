import type { UsesReport } from '../../uses/check';
import { usesJson } from '../../uses/json';
import { isRemoval } from '../effects/effect';
import type { NameEvent } from '../effects/event';
import { actionsAmong, type PlannedChange } from './changes';
import type { Regression } from './known-regressions';
import type { Plan } from './plan';
import type { PlannedCve } from './security';

function changeJson({ change, ...where }: PlannedChange): object {
  const { id, changePrs, text, actionRequired, kinds, sigs, areas, cves, versions } = change;
  return { change: id, prs: changePrs, text, actionRequired, kinds, sigs, areas, cves, ...where, versions };
}

export function eventJson(event: NameEvent): object {
  const { name, type, release, prs, components, kinds, keptKinds, replacement, dueIn, newDefault, record } =
    event;
  return { name, type, release, prs, components, kinds, keptKinds, replacement, dueIn, newDefault, record };
}

export const regressionJson = ({ prs, text, since, fixedIn }: Regression): object => ({
  prs,
  text,
  since,
  fixedIn,
});

/** What `changebook upgrade --json` prints. docs/upgrades.md describes each field. */
export function planJson(plan: Plan, uses?: UsesReport): object {
  const idsOf = (outcome: PlannedCve['outcome']): string[] =>
    plan.cves.filter((cve) => cve.outcome === outcome).map(({ id }) => id);
  return {
    from: plan.from.version,
    to: plan.to.version,
    path: plan.path.map(({ release: { line, version }, ...counts }) => ({ line, version, ...counts })),
    support: { status: plan.support?.support ?? 'unknown', endOfLife: plan.support?.endOfLife ?? null },
    newerPatch: plan.newerPatch?.version ?? null,
    notices: plan.notices,
    cautions: plan.cautions,
    ...(uses && usesJson(uses)),
    actionRequired: actionsAmong(plan.gained).map(changeJson),
    removed: plan.events.filter(isRemoval).map(eventJson),
    deprecated: plan.events.filter(({ effect }) => effect === 'deprecated').map(eventJson),
    changedDefaults: plan.events.filter(({ ofDefault }) => ofDefault).map(eventJson),
    regressions: plan.known.regressions.map(regressionJson),
    regressionsUnconfirmed: plan.known.unconfirmed.map(regressionJson),
    noRegressionsIn: plan.known.fixesAll,
    cvesFixed: idsOf('fixed'),
    cvesReopened: idsOf('reopened'),
    cvesOpen: idsOf('open'),
    cvesUnknown: idsOf('unknown'),
    cves: plan.cves,
    reopensNone: plan.reopensNone,
    lost: plan.lost.map(changeJson),
    keepsAll: plan.keepsAll,
    unconfirmed: plan.unconfirmed.map(changeJson),
    fixedLater: plan.fixedLater.map(changeJson),
    reverted: plan.reverted.map(changeJson),
    gained: plan.gained.map(changeJson),
    alreadyHave: plan.alreadyHave.map(changeJson),
    components: plan.components,
    dependencies: plan.dependencies.map(({ module, from, to }) => ({ module, from, to })),
    withoutDependencies: plan.withoutDependencies,
  };
}
