import { groupBy } from '../../collections';
import { listed } from '../../words';
import type { History, Stop } from './history';
import type { End, Range } from './range';

/** Something that qualifies a plan. A `gap` is data that is missing. */
export interface Notice {
  kind: 'reading' | 'warning' | 'gap';
  text: string;
}

/** Beyond this a step in the minor number is a calendar's, not a run of missing lines. */
const FIRST_CALENDAR_YEAR = 20;

const listOf = (items: string[]): string => listed(items).join('');

/** "v1.29.1 to v1.29.15 and v1.31.14". */
function runsOf(releases: Stop[]): string {
  const runs = new Map(
    releases.map((release, index) => [release, `${release.line} ${release.rank - index}`]),
  );
  return listOf(
    [...groupBy(releases, (release) => runs.get(release)).values()].map((run) =>
      run.length > 1 ? `${run[0]?.version} to ${run.at(-1)?.version}` : `${run[0]?.version}`,
    ),
  );
}

function readingOf({ asked, release, reading }: End): string | false {
  const took = `Took "${asked}" as ${release.version}`;
  if (reading === 'respelt') return `${took}.`;
  if (reading === 'vendor') return `${took}. A vendor's build may carry fixes of its own.`;
  if (reading === 'latest') return `Took the latest release, ${release.version}, as the target.`;
  if (reading === 'first') return `${took}, the first release of ${release.line}.`;
  return (
    reading === 'newest' && `${took}, the newest of ${release.line}${release.noNotes ? '' : ' with notes'}.`
  );
}

/** Minor versions that lie between two known lines, but of which nothing is known. */
function skippedLines(lines: string[]): string[] {
  return lines.flatMap((line, index) => {
    const [major = 0, minor = 0] = line.split('.').map(Number);
    const [nextMajor, nextMinor = 0] = lines[index + 1]?.split('.').map(Number) ?? [];
    if (nextMajor !== major || major >= FIRST_CALENDAR_YEAR || nextMinor - minor < 2) return [];
    const [first, last] = [`${major}.${minor + 1}`, `${major}.${nextMinor - 1}`];
    return first === last ? first : `${first} to ${last}`;
  });
}

/** A patch number that runs higher than this in one step is a date or a build's. */
const MOST_SKIPPED_PATCHES = 30;

/** Patches that the numbering of these releases implies, but of which nothing is known. */
function skippedPatches(history: History, releases: Stop[]): string[] {
  const patchOf = (release?: Stop): number => Number(/^v\d+\.\d+\.(\d+)$/.exec(release?.version ?? '')?.[1]);
  return releases.flatMap((release) => {
    const before = history
      .inLine(release.line)
      .findLast(({ rank, prerelease }) => rank < release.rank && !prerelease);
    const [first, last] = [before ? patchOf(before) + 1 : 0, patchOf(release) - 1];
    const isCalendar = parseInt(release.line) >= FIRST_CALENDAR_YEAR;
    if (isCalendar || !(first <= last && last - first < MOST_SKIPPED_PATCHES)) return [];
    return `v${release.line}.${first}${first < last ? ` to v${release.line}.${last}` : ''}`;
  });
}

function gapsOf(history: History, range: Range, mayLose: boolean): (string | false)[] {
  const [from, to] = [range.from.release, range.to.release];
  const applied = new Set(range.applied);
  const between = history.releases.slice(from.rank + 1, to.rank + 1);
  const skipped = skippedLines([...groupBy([from, ...between], ({ line }) => line).keys()]);
  const unknown = skippedPatches(history, [
    ...range.undone,
    ...between.filter((release) => applied.has(release)),
  ]);
  const gap = (releases: Stop[], effect: string): string | false => {
    // The notes of a final release cover its pre-releases.
    const missing = releases.filter(
      (release) => release.noNotes && (!release.prerelease || release === from || release === to),
    );
    return missing.length > 0 && `There are no notes for ${runsOf(missing)}${effect}.`;
  };
  return [
    skipped.length > 0 &&
      `The changelogs hold nothing for ${listOf(skipped)}. Whatever changed there is missing.`,
    unknown.length > 0 &&
      `The changelogs hold nothing for ${listOf(unknown)}. If that was released, what changed there is missing.`,
    gap(range.applied, ', so what changed there is missing from this plan'),
    gap(
      range.undone,
      ', so you may already have some changes listed as gained, and may lose fixes not listed',
    ),
    gap(
      history.inLine(to.line).filter(({ rank }) => rank > to.rank),
      `, so a fix that ${to.line} got only then is not listed as ${mayLose ? 'lost or as ' : ''}a regression`,
    ),
    gap(
      between.filter((release) => !applied.has(release)),
      ', on the branches along the way, so an advisory published only there is not counted',
    ),
  ];
}

/** `hasUnconfirmed`: whether some of the start's patch notes have no counterpart on the target's line. */
export function noticesOf(history: History, range: Range, hasUnconfirmed: boolean): Notice[] {
  const [from, to] = [range.from.release, range.to.release];
  const startIsNewer = from.date && to.date ? from.date > to.date : undefined;
  const warnings = [
    from === to && 'Both ends are the same release, so nothing changes.',
    to.yanked && `${to.version} was withdrawn. Choose another target.`,
    (to.prerelease || to.provisional) && `${to.version} is a pre-release.`,
    startIsNewer &&
      range.undone.length > 0 &&
      `${from.version} (${from.date}) came out after ${to.version} (${to.date}), so it may hold fixes that the target lacks.`,
  ];
  const as = (kind: Notice['kind'], texts: (string | false | undefined)[]): Notice[] =>
    texts.flatMap((text) => (text ? { kind, text } : []));
  return [
    ...as('reading', [readingOf(range.from), readingOf(range.to)]),
    ...as('warning', warnings),
    ...as('gap', gapsOf(history, range, hasUnconfirmed && startIsNewer !== false)),
  ];
}
