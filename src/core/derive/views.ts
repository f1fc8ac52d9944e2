import { memoize } from '../collections';
import type { Book } from '../model';
import { recordsOf } from '../records/book-records';

/** Whether the site has /gates/. */
export const hasGates = memoize(
  (book: Book): boolean =>
    recordsOf(book).gates.length > 0 ||
    book.releases.some(({ entries }) => entries.some(({ gates }) => gates.length > 0)),
);

/** The configured components whose version some note states. */
export const componentNamesOf = memoize((book: Book): string[] =>
  (recordsOf(book).settings.components ?? [])
    .map(({ name }) => name)
    .filter((name) =>
      book.releases.some(({ components }) => components?.some((each) => each.name === name && each.stated)),
    ),
);

/** Whether the site has /dependencies/. */
export const hasDependencies = memoize(
  (book: Book): boolean =>
    componentNamesOf(book).length > 0 ||
    book.releases.some(({ line, dependencies }) => line !== null && Boolean(dependencies?.length)),
);
