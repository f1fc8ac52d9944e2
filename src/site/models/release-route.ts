import { linesOf, type Line } from '../../core/derive/lines';
import { canPlan } from '../../core/derive/upgrade/known-releases';
import type { Book, Release } from '../../core/model';
import { releaseName } from '../../core/names';
import { compareReleases } from '../../core/version';
import { filtersFor, type FilterMenu } from './labels';
import { newestWithoutNotes } from './lines';
import { withNeighbours } from './paging';
import { describeRelease, releasePage, type ReleasePage } from './release';

/** What stands above a release's notes. */
export interface Banner extends Pick<Release, 'version' | 'date' | 'prerelease' | 'yanked'> {
  notes: number;
  line: Pick<Line, 'name' | 'support' | 'endOfLife'> | undefined;
  /** The line's newest release, if this is not it. */
  supersededBy: string | undefined;
  newestWithoutNotes: string | undefined;
  hasPlanner: boolean;
  older: string | undefined;
  newer: string | undefined;
}

/** All that a release's page shows. */
export interface ReleaseProps extends Omit<ReleasePage, 'cards'> {
  title: string;
  description: string;
  banner: Banner;
  filters: FilterMenu[];
}

export function releaseProps(book: Book): ReleaseProps[] {
  const { title, grouping } = book.project;
  const lines = new Map(linesOf(book).map((line) => [line.name, line]));
  return withNeighbours(book.releases).map(({ item: release, older, newer }) => {
    const { version, date, prerelease, yanked, entries } = release;
    const { warnings, sections, cards } = releasePage(book, release);
    const line = lines.get(release.line ?? '');
    const newest = line?.latest.version ?? version;
    const banner: Banner = {
      version,
      date,
      prerelease,
      yanked,
      notes: entries.length,
      line: line && { name: line.name, support: line.support, endOfLife: line.endOfLife },
      supersededBy: compareReleases(newest, version) > 0 ? newest : undefined,
      newestWithoutNotes: line && newestWithoutNotes(book, line),
      hasPlanner: line !== undefined && canPlan(book),
      older: older?.version,
      newer: newer?.version,
    };
    return {
      banner,
      warnings,
      sections,
      title: `${title} ${releaseName(version)}`,
      description: describeRelease(title, release),
      filters: filtersFor(cards, grouping),
    };
  });
}
