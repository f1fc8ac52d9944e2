import { memoize } from '../collections';
import type { Book } from '../model';
import { recordsOf } from '../records/book-records';
import type { ApiRemovalRecord } from '../records/model';
import { compareReleases } from '../version';
import { isOwnPackage } from './own-packages';
import { historyOf } from './upgrade/known-releases';

export interface ApiRemoval extends ApiRemovalRecord {
  /** `removedIn` is not out yet, so the removal is only a plan. */
  planned: boolean;
}

/** The project's own rows of the records of API removals. */
export const apiRemovalsOf = memoize((book: Book): ApiRemoval[] => {
  const newest = historyOf(book).releases.findLast(({ prerelease }) => !prerelease)?.version;
  return recordsOf(book)
    .apiRemovals.filter(({ product }) => isOwnPackage(book, product))
    .map((row) => ({
      ...row,
      planned: row.removedIn !== null && (!newest || compareReleases(row.removedIn, newest) > 0),
    }));
});
