import { exposureOf, hasRanges, type CveFacts, type Exposure } from '../security/exposure';
import { contains, type History, type Stop } from './history';
import type { Range } from './range';

export interface PlannedCve extends Pick<CveFacts, 'id' | 'title' | 'severity'> {
  /** `open`: the target is affected, and the start is not known to have the fix. */
  outcome: 'reopened' | 'open' | 'fixed' | 'unknown';
  from: Exposure;
  to: Exposure;
  /** What is known of both ends, as one or two sentences. */
  reason: string;
}

function outcomeOf(cve: CveFacts, from: Exposure, to: Exposure, near: boolean): PlannedCve['outcome'] | null {
  const hasAdvisory = hasRanges(cve);
  if (to.status === 'affected') return from.status === 'fixed' ? 'reopened' : 'open';
  // With no advisory, a CVE that only distant releases name has no bearing on the range.
  if (to.status === 'unknown') return hasAdvisory || near || from.status !== 'unknown' ? 'unknown' : null;
  if (from.status === 'affected') return 'fixed';
  if (from.status !== 'unknown' || to.status !== 'fixed') return null;
  return hasAdvisory && to.basis !== 'note' ? 'unknown' : 'fixed';
}

function stateOf({ version, line }: Stop, { status, fixedIn, inheritedFrom, basis }: Exposure): string {
  if (status === 'unaffected') return `${version} is not affected`;
  if (status === 'unknown') return `nothing says whether ${version} is affected`;
  if (status === 'affected') return `${version} ${basis === 'note' ? 'lacks the fix' : 'is affected'}`;
  if (basis === 'later-line') return `${version} has the fix, since ${line} first came out after it`;
  if (basis === 'note') return `${version} has the fix, by a note of ${fixedIn ?? inheritedFrom}`;
  return `${version} has the fix${fixedIn && fixedIn !== version ? `, since ${fixedIn}` : ''}`;
}

function reasonOf(range: Range, cve: CveFacts, from: Exposure, to: Exposure): string {
  const [start, target] = [range.from.release, range.to.release];
  const alike = from.status === to.status && to.status !== 'fixed';
  let states = `${stateOf(start, from)}; ${stateOf(target, to)}.`;
  if (alike && to.status === 'affected') states = `${start.version} and ${target.version} both lack the fix.`;
  else if (alike && hasRanges(cve))
    states = `The ${cve.components.length > 0 ? 'advisory' : 'record'} does not cover either release.`;
  else if (alike && cve.fixedByNotes.length > 0) states = 'Its fix is noted only on other branches.';
  else if (alike) states = 'Notes mention it, but none says that it is fixed.';
  else if (from.status === 'unknown' && to.status === 'fixed' && to.basis === 'note')
    states = `A note of ${to.fixedIn ?? to.inheritedFrom} says that it fixes this.`;
  let remedy = '';
  if (to.fixedIn && to.status !== 'fixed') remedy = ` Fixed in ${to.fixedIn}.`;
  else if (to.status === 'affected') remedy = ` No fix is listed for ${target.line}.`;
  return states.replace(/^(?!v\d)./, (letter) => letter.toUpperCase()) + remedy;
}

const furtherFixGained = (history: History, cve: CveFacts, start: Stop, target: Stop): Stop | undefined =>
  cve.fixedFurther
    .map(history.findAll)
    .filter((carriers) => !carriers.some((fix) => contains(start, fix)))
    .flat()
    .findLast((fix) => contains(target, fix));

/** Judges both ends against every CVE, wherever its advisory was published. */
export function planSecurity(history: History, range: Range, cves: CveFacts[]): PlannedCve[] {
  const [start, target] = [range.from.release, range.to.release];
  if (start === target) return [];
  return cves.flatMap((cve) => {
    const [from, to] = [exposureOf(history, cve, start), exposureOf(history, cve, target)];
    const near = history.findAll(cve.citedIn).some(({ rank }) => rank > start.rank && rank <= target.rank);
    const outcome = outcomeOf(cve, from, to, near);
    const { id, title, severity } = cve;
    if (outcome) return { id, title, severity, outcome, from, to, reason: reasonOf(range, cve, from, to) };
    const gained = furtherFixGained(history, cve, start, target);
    if (!gained) return [];
    const reason = `${start.version} has one fix, and a note of ${gained.version} tells of another.`;
    return { id, title, severity, outcome: 'fixed', from, to, reason };
  });
}
