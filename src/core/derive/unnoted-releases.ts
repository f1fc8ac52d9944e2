import { groupBy, memoize, unique } from '../collections';
import type { Book, Release } from '../model';
import { recordsOf } from '../records/book-records';
import type { CherryPick } from '../records/model';
import { compareReleases, isPrerelease, lineOf } from '../version';
import { historyOf } from './upgrade/known-releases';

/** A release that a date or a record tells of, whose notes are not here. */
export interface UnnotedRelease extends Pick<Release, 'version' | 'date' | 'prerelease'> {
  line: string;
  /** What it is on record as having taken. */
  cherryPicks: CherryPick[];
}

/**
 * By version, newest first. Lines that end before the first notes begin are left out, and so are
 * pre-releases, since a repository tags many that were never published.
 */
export const unnotedReleasesOf = memoize((book: Book): Map<string, UnnotedRelease> => {
  const { released } = book.project;
  const picks = groupBy(recordsOf(book).cherryPicks, ({ release }) => release);
  const noted = new Set(book.releases.map(({ version }) => version));
  const firstLine = book.releases.findLast(({ line }) => line !== null)?.line;
  const dated = historyOf(book).releases.filter(
    ({ noNotes, date, prerelease }) => noNotes && date && !prerelease,
  );
  const versions = unique([...dated.map(({ version }) => version), ...picks.keys()])
    .filter((version) => firstLine && !noted.has(version) && compareReleases(version, `v${firstLine}`) >= 0)
    .sort((a, b) => compareReleases(b, a));
  return new Map(
    versions.map((version) => [
      version,
      {
        version,
        line: lineOf(version) ?? '',
        date: released[version] ?? null,
        prerelease: isPrerelease(version),
        cherryPicks: picks.get(version) ?? [],
      },
    ]),
  );
});
