import { groupBy } from '../collections';
import type { Diagnostic } from '../diagnostics';
import type { Book, Source } from '../model';
import { recordsOf } from '../records/book-records';
import { isOwnPackage } from './own-packages';
import { vulnerabilitiesOf } from './security/records';

/** Accounts for the records that are left out as another product's. If all of a kind are, that is a warning. */
export function othersRecords(book: Book): Diagnostic[] {
  const { apiRemovals, settings } = recordsOf(book);
  const leftOut = (all: { source: Source; what: string; isOwn: boolean }[]): Diagnostic[] => {
    const isMistake = !settings.ownPackages && !all.some(({ isOwn }) => isOwn);
    return all
      .filter(({ isOwn }) => !isOwn)
      .map(({ source, what }, index) => ({
        ...source,
        level: isMistake && index === 0 ? 'warning' : 'skipped',
        message: `${what}, which is taken for another product. If it is this one, list it in "ownPackages".`,
      }));
  };
  const vulnerabilities = [...vulnerabilitiesOf(book).values()].map(({ record, own }) => ({
    source: record.source,
    what: `${record.id} is about ${record.packages[0]?.name || 'no named package'}`,
    isOwn: own.length > 0,
  }));
  const products = [...groupBy(apiRemovals, ({ product }) => product).values()].flatMap((rows) =>
    rows.slice(0, 1).map(({ source, product }) => ({
      source,
      what: `these APIs are those of ${product}`,
      isOwn: isOwnPackage(book, product),
    })),
  );
  return [...leftOut(vulnerabilities), ...leftOut(products)];
}
