// The sentences that the page and the Markdown share.
import type { Grouping } from '../../model';
import { filterName, valueLabel } from '../../filter/names';
import { counted, withCommas } from '../../words';
import { isRemoval } from '../effects/effect';
import { actionsAmong, type PlannedChange } from './changes';
import { removalsAmong } from './events';
import { PLAN_FACETS, type PlanFilter } from './filter';
import type { Overview } from './overview';
import type { Plan, Step } from './plan';
import type { PlannedCve } from './security';
import type { Caution } from './segments';

export const HEADINGS = {
  actions: 'Action required',
  removals: 'Removals and new defaults',
  regressions: 'Known regressions',
  security: 'Security',
  lost: 'Fixes you would lose',
  unconfirmed: 'Not known to be kept or lost',
  fixedLater: 'Fixed after your target',
  reverted: 'Reverted on the way',
  gained: 'Changes you gain',
  alreadyHave: 'Changes you already have',
  components: 'Components',
  dependencies: 'Dependencies',
};

/** In the order shown. */
export const CVE_HEADINGS: Record<PlannedCve['outcome'], string> = {
  reopened: 'Reopened',
  open: 'Open in the target',
  fixed: 'Fixed',
  unknown: 'Unknown',
};

export const NO_ACTIONS = 'No note in this range is marked as needing action.';
export const SECURITY_SCOPE =
  'Judged only by the changelogs and by any records of vulnerabilities. A CVE that is not listed here may still affect you.';

export function supportSentence({ support, to }: Plan): string {
  const until = support?.endOfLife;
  if (support?.support === 'supported') return `${to.line} is supported until ${until}.`;
  if (support?.support === 'end-of-life') return `${to.line} reached its end of life on ${until}.`;
  if (support?.support === 'upcoming') return `${to.line} has no final release yet.`;
  return `The support status of ${to.line} is unknown.`;
}

export const newerPatchSentence = ({ newerPatch, to }: Plan): string | null =>
  newerPatch &&
  `${newerPatch.version} is the newest release of ${to.line}${newerPatch.noNotes ? '; its notes are not here' : ''}.`;

export const cautionSentence = ({ version, title, text }: Caution): string =>
  text
    ? `The notes of ${version} warn: ${text}`
    : `Read "${title || 'Known issues'}" in the notes of ${version}.`;

export const pathSentence = ({ path, from }: Plan, { title, oneMinorAtATime }: Overview): string | null =>
  oneMinorAtATime && path.filter(({ release }) => release.line !== from.line).length > 1
    ? `${title} upgrades one minor version at a time, so stop at each of these.`
    : null;

export const stepSentence = ({ gained, actions }: Step): string =>
  counted(gained, 'change') + (actions > 0 ? `, ${counted(actions, 'action')}` : '');

export const reopenedSentence = ({ reopensNone }: Plan): string | null =>
  reopensNone && `${reopensNone} is the first target that reopens none.`;

export const removalsSentence = ({ events }: Plan): string =>
  `${removalsAmong(events).length === 0 ? 'None was found. ' : ''}Removals are read from the wording of the notes, and from any records, so one that names nothing is not listed.`;

export const fixedLaterSentence = ({ to }: Plan): string =>
  `Later patches of ${to.line} have these, and ${to.version} does not. If it misbehaves, look here first.`;

export const revertedSentence = ({ to }: Plan): string =>
  `The notes on the path list these, but they were taken back, so ${to.version} does not have them.`;

export const bumpsLabel = (count: number): string => counted(count, 'routine version bump');

export function lostSentence({ from, to, keepsAll }: Plan): string {
  if (!keepsAll) return `No fix in ${from.version} is known to be missing from ${to.version}.`;
  return `${from.version} has these, but ${to.line} got them only after ${to.version}. ${keepsAll} is the first target that keeps them all.`;
}

export const unconfirmedSentence = ({ from, to }: Plan): string =>
  `These came in patches of ${from.line}, and no note for ${to.line} repeats them. ${to.version} may have them under other words, or not need them.`;

export function gainedSentence({ gained }: Plan): string | null {
  const actions = actionsAmong(gained).length;
  return actions > 0
    ? `This counts the ${counted(actions, 'action')} above, which the lists below leave out.`
    : null;
}

export const alreadyHaveSentence = ({ from }: Plan): string =>
  `The notes on the path list these, but ${from.version} has them already.`;

export const COMPONENTS_SCOPE =
  'As the notes of each line state them. A version that they do not tell is unknown, not unchanged.';

export function dependenciesSentence({ withoutDependencies, dependencies }: Plan): string {
  const net = dependencies.length > 0 ? 'Net changes across the whole range.' : 'No net change is listed.';
  if (!withoutDependencies?.length) return net;
  const named =
    withoutDependencies.length > 6
      ? counted(withoutDependencies.length, 'release')
      : withoutDependencies.join(', ');
  return `${net} There is no list for ${named}, so some changes may be missing and some versions out of date.`;
}

export const hiddenSentence = (shown: unknown[], all: unknown[]): string | null =>
  shown.length === 0 && all.length > 0
    ? `The filters hide ${all.length === 1 ? 'the only one' : `all ${withCommas(all.length)}`}.`
    : null;

/** What sets a change apart in its list. */
export function remarkOn({ hadIn, keptIn, revertedIn }: PlannedChange): string | null {
  if (revertedIn) return `Reverted in ${revertedIn}`;
  if (keptIn) return `Returns in ${keptIn}`;
  return hadIn ? `Yours since ${hadIn}` : null;
}

/** "SIG: Node or Storage; text: cgroup". */
export function filterSentence(filter: PlanFilter, grouping: Grouping | null): string {
  const facets = PLAN_FACETS.filter((facet) => filter[facet].length > 0).map(
    (facet) =>
      `${filterName(facet, grouping)}: ${filter[facet].map((value) => valueLabel(facet, value, grouping)).join(' or ')}`,
  );
  return [...facets, ...(filter.text.trim() ? [`Text: ${filter.text.trim()}`] : [])].join('; ');
}

interface Count {
  /** The section that it counts. */
  section: keyof typeof HEADINGS;
  count: number;
  /** What follows the number. */
  label: string;
  alarming: boolean;
}

/** The summary's figures. Those that a project cannot have are left out. */
export function countsOf(plan: Plan, { cves }: Overview): Count[] {
  const cvesThatAre = (outcome: PlannedCve['outcome']): number =>
    plan.cves.filter((cve) => cve.outcome === outcome).length;
  const figure = (
    section: Count['section'],
    count: number,
    one: string,
    many: string,
    bad = false,
  ): Count => ({
    section,
    count,
    label: count === 1 ? one : many,
    alarming: bad && count > 0,
  });
  const actions = actionsAmong(plan.gained).length;
  const regressions = plan.known.regressions.length;
  return [
    figure('actions', actions, 'action required', 'actions required', true),
    figure('removals', plan.events.filter(isRemoval).length, 'name removed', 'names removed'),
    regressions > 0 && figure('regressions', regressions, 'known regression', 'known regressions', true),
    cves.length > 0 && figure('security', cvesThatAre('fixed'), 'CVE fixed', 'CVEs fixed'),
    cves.length > 0 && figure('security', cvesThatAre('reopened'), 'CVE reopened', 'CVEs reopened', true),
    cvesThatAre('open') > 0 && figure('security', cvesThatAre('open'), 'CVE open', 'CVEs open', true),
    plan.leavesPatches && figure('lost', plan.lost.length, 'fix lost', 'fixes lost', true),
    figure('gained', plan.gained.length, 'change gained', 'changes gained'),
    plan.alreadyHave.length > 0 &&
      figure('alreadyHave', plan.alreadyHave.length, 'already yours', 'already yours'),
    plan.withoutDependencies &&
      figure('dependencies', plan.dependencies.length, 'dependency', 'dependencies'),
  ].filter((count) => count !== false && count !== null);
}
