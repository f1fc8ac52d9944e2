import { groupBy, memoize } from '../../core/collections';
import { linesOf, type Line } from '../../core/derive/lines';
import { unnotedReleasesOf, type UnnotedRelease } from '../../core/derive/unnoted-releases';
import type { Book, Release } from '../../core/model';
import { compareReleases } from '../../core/version';
import { newestWithoutNotes } from './lines';
import { withNeighbours } from './paging';

/** A release that has a page. One that only a date or a record tells of is given as a release with no notes. */
export interface ListedRelease {
  release: Release;
  unnoted?: UnnotedRelease;
}

export interface ReleaseProps extends ListedRelease {
  line: Line | undefined;
  /** The line's newest release with notes, if that is later than this one. */
  supersededBy: string | undefined;
  newestWithoutNotes: string | undefined;
  older: string | undefined;
  newer: string | undefined;
}

function standIn(unnoted: UnnotedRelease): ListedRelease {
  const { version, line, date, prerelease } = unnoted;
  const nothing = { entries: [], prose: [], downloads: [], dependencies: null, since: null, yanked: false };
  return { unnoted, release: { version, line, date, prerelease, source: { file: '', line: 0 }, ...nothing } };
}

/** Newest first. */
export const listedReleasesOf = memoize((book: Book): ListedRelease[] => {
  const noted = book.releases.map((release) => ({ release }));
  const unnoted = [...unnotedReleasesOf(book).values()].map(standIn);
  if (unnoted.length === 0) return noted;
  return [...noted, ...unnoted].sort((a, b) => compareReleases(b.release.version, a.release.version));
});

export const listedByLine = memoize((book: Book) =>
  groupBy(listedReleasesOf(book), ({ release }) => release.line ?? []),
);

export function releaseProps(book: Book): ReleaseProps[] {
  const lines = new Map(linesOf(book).map((line) => [line.name, line]));
  return withNeighbours(listedReleasesOf(book)).map(({ item, older, newer }) => {
    const { version } = item.release;
    const line = lines.get(item.release.line ?? '');
    const ifLater = (other: string | undefined): string | undefined =>
      other && compareReleases(other, version) > 0 ? other : undefined;
    return {
      ...item,
      line,
      supersededBy: ifLater(line?.latest.version),
      newestWithoutNotes: ifLater(line && newestWithoutNotes(book, line)),
      older: older?.release.version,
      newer: newer?.release.version,
    };
  });
}
