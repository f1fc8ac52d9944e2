import { actionsAmong, type PlannedChange } from './changes';
import type { Plan } from './plan';
import type { PlannedCve } from './security';

function changeJson({ change, ...where }: PlannedChange): object {
  const { id, changePrs, text, actionRequired, kinds, sigs, areas, cves, versions } = change;
  return { change: id, prs: changePrs, text, actionRequired, kinds, sigs, areas, cves, ...where, versions };
}

/** What `changebook upgrade --json` prints. docs/upgrades.md describes each field. */
export function planJson(plan: Plan): object {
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
    actionRequired: actionsAmong(plan.gained).map(changeJson),
    cvesFixed: idsOf('fixed'),
    cvesReopened: idsOf('reopened'),
    cvesOpen: idsOf('open'),
    cvesUnknown: idsOf('unknown'),
    cves: plan.cves,
    reopensNone: plan.reopensNone,
    lost: plan.lost.map(changeJson),
    keepsAll: plan.keepsAll,
    unconfirmed: plan.unconfirmed.map(changeJson),
    gained: plan.gained.map(changeJson),
    alreadyHave: plan.alreadyHave.map(changeJson),
    dependencies: plan.dependencies.map(({ module, from, to }) => ({ module, from, to })),
    withoutDependencies: plan.withoutDependencies,
  };
}
