import type { UsesReport } from '../../uses/check';
import { counted } from '../../words';
import { isRemoval } from '../effects/effect';
import { actionsAmong } from './changes';
import type { Plan } from './plan';

const used = (uses: UsesReport, effect: string): number =>
  uses.findings.filter((finding) => finding.effect === effect).length;

/** What a pipeline can refuse a plan for: how many of it the plan has, and what they are called. */
const FAILURES = {
  removed: (plan, uses) => [
    uses ? used(uses, 'removed') : plan.events.filter(isRemoval).length,
    'removed name',
  ],
  deprecated: (plan, uses) => [
    uses ? used(uses, 'deprecated') : plan.events.filter(({ effect }) => effect === 'deprecated').length,
    'deprecated name',
  ],
  actions: (plan) => [actionsAmong(plan.gained).length, 'required action'],
  lost: (plan) => [plan.lost.length, 'lost fix', 'lost fixes'],
  reopened: (plan) => [plan.cves.filter(({ outcome }) => outcome === 'reopened').length, 'reopened CVE'],
  regressions: (plan) => [plan.known.regressions.length, 'known regression'],
} satisfies Record<string, (plan: Plan, uses?: UsesReport) => Parameters<typeof counted>>;

export type Failure = keyof typeof FAILURES;
export const FAILURE_NAMES = Object.keys(FAILURES) as Failure[];

/** "3 removed names", for each of `refused` that the plan has. */
export const failuresOf = (refused: Failure[], plan: Plan, uses?: UsesReport): string[] =>
  refused.flatMap((name) => {
    const found: Parameters<typeof counted> = FAILURES[name](plan, uses);
    return found[0] > 0 ? counted(...found) : [];
  });
