import { memoize } from '../collections';
import type { Book } from '../model';
import { recordsOf } from '../records/book-records';
import type { ApiRemovalRecord } from '../records/model';
import { compareReleases } from '../version';
import { isOwnPackage } from './own-packages';
import { historyOf } from './upgrade/known-releases';

export interface ApiRemoval extends ApiRemovalRecord {
  /** `removedIn` is not out yet, or may not have been when the record was written, so the removal is only a plan. */
  planned: boolean;
}

/** A shorter record may go many lines without a deprecation, so its age cannot be told from them. */
const DATABLE_ROWS = 20;

/** The project's own rows of the records of API removals. */
export const apiRemovalsOf = memoize((book: Book): ApiRemoval[] => {
  const newest = historyOf(book).releases.findLast(({ prerelease }) => !prerelease)?.version;
  const rows = recordsOf(book).apiRemovals.filter(({ product }) => isOwnPackage(book, product));
  // Nobody announces a deprecation ahead, so the latest one shows how far the record has seen.
  const seen = rows
    .flatMap(({ deprecatedIn }) => deprecatedIn ?? [])
    .sort(compareReleases)
    .at(-1);
  const isAhead = (version: string): boolean =>
    !newest ||
    compareReleases(version, newest) > 0 ||
    (rows.length >= DATABLE_ROWS && seen !== undefined && compareReleases(version, seen) > 0);
  return rows.map((row) => ({ ...row, planned: row.removedIn !== null && isAhead(row.removedIn) }));
});
