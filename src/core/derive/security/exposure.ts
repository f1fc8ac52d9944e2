import { compareLines, compareReleases, lineOf, stableOf } from '../../version';
import { contains, type History, type Stop } from '../upgrade/history';
import { isWithin, lineNamedBy, linesNamedBy, type Component } from './versions';

export interface Recorded {
  packages: Component[];
  /** The newest line that was past support when it was published. Records say nothing of such lines. */
  lastUnsupported?: string;
}

/** All that is needed to judge any release against one CVE. Plain JSON, for the browser. */
export interface CveFacts {
  id: string;
  /** Its advisory's, or else its record's. */
  title: string | null;
  severity: string | null;
  /** From its advisory; empty when it has none. */
  components: Component[];
  /** From its OSV record, for the project's own packages; absent when it has none. */
  recorded?: Recorded;
  /** The releases that carry a note which says that it fixes the CVE. */
  fixedByNotes: string[];
  /** The releases of each change that fixes it again, on top of another that did. */
  fixedFurther: string[][];
  /** Every release that names it. */
  citedIn: string[];
}

export interface Exposure {
  status: 'affected' | 'fixed' | 'unaffected' | 'unknown';
  /** The first release of the same line with the fix, where the advisory or a note names one. */
  fixedIn?: string;
  /** The release of an earlier line whose note gave it the fix. */
  inheritedFrom?: string;
  /** `later-line`: nothing names this line, but it was branched after the advisory's fixes. */
  basis?: 'advisory' | 'record' | 'note' | 'later-line';
  /** What another source says instead. */
  dissent?: Exposure;
}

/** Whether an advisory or a record gives the versions that a CVE affects. */
export const hasRanges = ({ components, recorded }: CveFacts): boolean =>
  components.length > 0 || recorded !== undefined;

const UNKNOWN: Exposure = { status: 'unknown' };

/** Whether a release of a line beyond the advisory's was branched once the fix existed. */
function followsFix(history: History, release: Stop, fix: string): boolean {
  // A line has what its first final release had. An undated pre-release has what the line before it had.
  const isFinal = ({ prerelease }: Stop): boolean => !prerelease;
  let start: Stop | undefined = release;
  if (!release.prerelease) start = history.inLine(release.line).find(isFinal);
  else if (!release.date)
    start = history.releases
      .slice(0, release.rank)
      .filter(isFinal)
      .findLast(({ opening }) => opening);
  const fixDate = history.find(fix)?.date;
  if (start?.date && fixDate) return start.date >= fixDate;
  // Without dates, go by the rule that an advisory names every line that is out when it is published.
  return start !== undefined && isFinal(start) && compareReleases(start.version, fix) >= 0;
}

function byComponent(history: History, { affected, fixed }: Component, release: Stop): Exposure {
  const { version, line } = release;
  const fixedIn = fixed.findLast((fix) => lineOf(fix) === line);
  const verdict = (status: Exposure['status']): Exposure => ({ status, fixedIn, basis: 'advisory' });
  // The fixed version wins when an advisory lists one release as both.
  if (fixedIn && compareReleases(version, fixedIn) >= 0) return verdict('fixed');
  if (fixedIn === stableOf(version)) return { ...UNKNOWN, fixedIn };

  // "<= v1.28.0" beside "<= v1.27.4" says nothing of v1.27.5.
  const own = affected.filter(({ from, to }) => [from, to].map(lineNamedBy).includes(line));
  const lastFix = fixed.at(-1);
  const beyondFixes = lastFix !== undefined && compareLines(line, lineOf(lastFix) ?? line) > 0;
  // An open span such as ">= v1.8.0" ends where the fixes do.
  const general = beyondFixes ? affected.filter(({ to }) => lineNamedBy(to)) : affected;
  const spans = own.length > 0 ? own : general;
  if (spans.some((span) => isWithin(span, version) || isWithin(span, stableOf(version))))
    return verdict('affected');

  const startsLater = ({ from }: (typeof affected)[number]): boolean =>
    from !== undefined && compareReleases(version, from) <= 0;
  if (own.length > 0) return own.every(startsLater) ? verdict('unaffected') : { ...UNKNOWN, fixedIn };
  if (fixedIn) return verdict('affected');
  if (beyondFixes) {
    const named = linesNamedBy({ affected, fixed }).some((other) => compareLines(other, line) > 0);
    return !named && followsFix(history, release, lastFix)
      ? { status: 'fixed', basis: 'later-line' }
      : UNKNOWN;
  }
  // Advisories leave out lines that are past support, so only "from this version on" clears older ones.
  const introduced = affected.some(({ to }) => to === undefined) && affected.every(startsLater);
  return introduced ? verdict('unaffected') : UNKNOWN;
}

/** OSV lists every affected version, so a version outside its spans is not affected. */
function byPackage(
  history: History,
  { affected, fixed }: Component,
  recorded: Recorded,
  release: Stop,
): Exposure {
  const { version, line } = release;
  const final = stableOf(version);
  const span = affected.find((each) => isWithin(each, version) || isWithin(each, final));
  if (span) {
    const fixedIn = span.beforeTo && lineOf(span.to ?? '') === line ? span.to : undefined;
    return fixedIn === final ? { ...UNKNOWN, fixedIn } : { status: 'affected', fixedIn, basis: 'record' };
  }
  const fix = fixed.findLast((each) => compareReleases(each, version) <= 0);
  if (fix && lineOf(fix) === line) return { status: 'fixed', fixedIn: fix, basis: 'record' };
  if (fix) return followsFix(history, release, fix) ? { status: 'fixed', basis: 'later-line' } : UNKNOWN;
  const isLeftOut =
    recorded.lastUnsupported !== undefined && compareLines(line, recorded.lastUnsupported) <= 0;
  return isLeftOut ? UNKNOWN : { status: 'unaffected', basis: 'record' };
}

const WORST_FIRST: Exposure['status'][] = ['affected', 'unknown', 'fixed', 'unaffected'];

/** A release is as exposed as its most exposed component, and fixed once the last of them is. */
function worstOf(all: Exposure[]): Exposure {
  const verdicts = all.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
  const [worst = UNKNOWN] = verdicts;
  const fixes = verdicts.filter(({ status }) => status === worst.status).map(({ fixedIn }) => fixedIn);
  const named = fixes.filter((fix) => fix !== undefined).sort(compareReleases);
  const neverFixed = worst.status === 'affected' && named.length < fixes.length;
  return { ...worst, fixedIn: neverFixed ? undefined : named.at(-1) };
}

function byNotes(history: History, versions: string[], release: Stop): Exposure {
  const fixes = history.findAll(versions);
  const first = fixes.find((fix) => contains(release, fix));
  const own = fixes.find(({ line }) => line === release.line);
  // To someone on a final release, a fix from an alpha came with the x.y.0.
  const nameOf = ({ version }: Stop): string =>
    release.prerelease ? version : (history.find(stableOf(version))?.version ?? version);
  if (!first) return own ? { status: 'affected', fixedIn: nameOf(own), basis: 'note' } : UNKNOWN;
  return first.line === release.line
    ? { status: 'fixed', fixedIn: nameOf(first), basis: 'note' }
    : { status: 'fixed', inheritedFrom: nameOf(first), basis: 'note' };
}

const isKnown = ({ status }: Exposure): boolean => status !== 'unknown';

/** Whether one says that a release is affected and the other that it is not, or they name different fixes. */
const disagree = (a: Exposure, b: Exposure): boolean =>
  (a.status === 'affected') !== (b.status === 'affected') ||
  (a.fixedIn !== undefined && b.fixedIn !== undefined && stableOf(a.fixedIn) !== stableOf(b.fixedIn));

/** What the advisory says of a release; failing that, the record; where they name no fix or are silent, the notes. */
export function exposureOf(history: History, cve: CveFacts, release: Stop): Exposure {
  const { components, recorded } = cve;
  const advised = worstOf(components.map((component) => byComponent(history, component, release)));
  const onRecord = worstOf(
    recorded?.packages.map((each) => byPackage(history, each, recorded, release)) ?? [],
  );
  const noted = byNotes(history, cve.fixedByNotes, release);
  const stated = isKnown(advised) || !isKnown(onRecord) ? advised : onRecord;
  if (!isKnown(stated)) return isKnown(noted) ? noted : stated;
  // What was published before any fix does not outweigh a later note of one.
  const predatesFix = [...components, ...(recorded?.packages ?? [])].every(({ fixed }) => fixed.length === 0);
  if (stated.status === 'affected' && predatesFix && isKnown(noted)) return noted;
  const other = stated === advised ? onRecord : noted;
  if (!isKnown(other) || !disagree(stated, other)) return stated;
  // Between a record and a note, the one that warns is believed.
  const isWarning = other === noted && noted.status === 'affected' && stated.status !== 'affected';
  return isWarning ? { ...other, dissent: stated } : { ...stated, dissent: other };
}
