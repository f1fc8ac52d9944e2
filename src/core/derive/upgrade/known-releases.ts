import { groupBy, memoize } from '../../collections';
import type { Book, Release } from '../../model';
import { compareReleases, lineOf, opensLine, isPrerelease } from '../../version';
import { linesOf } from '../lines';
import { History, type KnownRelease } from './history';

/** Projects with release branches repeat about half of their patch notes; the others next to none. */
const REPEATED_SHARE = 0.2;

const isPatch = ({ version, line }: Release): boolean => line !== null && !opensLine(version);
const isMinor = ({ version, prerelease }: Release): boolean => opensLine(version) && !prerelease;

/** Whether x.y.0 notes repeat the fixes of the previous line's patches, which they must if those are backports. */
function repeatsPatches(book: Book): boolean {
  let [patched, repeated] = [0, 0];
  const later = new Set<string>();
  let nextMinor: Release | undefined;
  for (const { releases } of linesOf(book)) {
    const comparable = nextMinor ? releases.filter(isPatch) : [];
    for (const { change } of comparable.flatMap(({ entries }) => entries)) {
      patched++;
      if (later.has(change)) repeated++;
    }
    for (const release of releases.filter(({ version }) => opensLine(version)))
      for (const { change } of release.entries) later.add(change);
    nextMinor = releases.find(isMinor);
  }
  return patched > 0 && repeated / patched >= REPEATED_SHARE;
}

/** Whether x.y.0 notes mostly say that they count from the previous x.y.0, passing over its patches. */
function passesOverPatches(book: Book): boolean {
  const patchedLines = groupBy(book.releases.filter(isPatch), ({ line }) => line);
  const starts = book.releases.flatMap((release) => {
    const { since, line } = release;
    const telling = since && isMinor(release) && lineOf(since) !== line && patchedLines.has(lineOf(since));
    return telling ? since : [];
  });
  return starts.filter(opensLine).length > starts.length / 2;
}

/** Versions that the input names without giving their notes. */
function withoutNotes({ project, releases }: Book): KnownRelease[] {
  const noted = new Set(releases.map(({ version }) => version));
  const parents = releases.flatMap(({ since }) => since ?? []);
  return [...new Set([...Object.keys(project.released), ...parents])]
    .filter((version) => !noted.has(version) && lineOf(version) !== null)
    .map((version) => ({ version, date: project.released[version], noNotes: true }));
}

/** In one straight history each patch leads on to the next line, unless it came out after that line did. */
function markMerged(known: KnownRelease[]): void {
  let nextMinor: KnownRelease | undefined;
  for (const release of known.toReversed()) {
    if (opensLine(release.version)) {
      if (!isPrerelease(release.version)) nextMinor = release;
    } else if (!(release.date && nextMinor?.date && release.date > nextMinor.date)) release.merged = true;
  }
}

/** Every numbered release, with or without notes, oldest first. */
export const knownReleasesOf = memoize((book: Book): KnownRelease[] => {
  const noted = book.releases
    .filter(({ line }) => line !== null)
    .map(({ version, date, yanked, provisional }): KnownRelease => ({
      version,
      date: date ?? undefined,
      yanked: yanked || undefined,
      provisional,
    }));
  const known = [...noted.reverse(), ...withoutNotes(book)]
    .sort((a, b) => compareReleases(a.version, b.version))
    // "v1.9" in a heading is no other release than v1.9.0.
    .filter(({ version, noNotes }, index, all) => {
      const previous = all[index - 1];
      return !noNotes || !previous || compareReleases(previous.version, version) !== 0;
    });
  if (!passesOverPatches(book) && !repeatsPatches(book)) markMerged(known);
  return known;
});

export const historyOf = memoize((book: Book): History => new History(knownReleasesOf(book)));

/** Whether there are two releases to compare. A site without them has no planner. */
export const canPlan = memoize(
  (book: Book): boolean => book.releases.filter(({ line }) => line !== null).length > 1,
);
