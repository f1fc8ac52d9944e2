import { memoize } from '../collections';
import type { Book } from '../model';

/** Whether the site has /gates/. */
export const hasGates = memoize((book: Book): boolean =>
  book.releases.some(({ entries }) => entries.some(({ gates }) => gates.length > 0)),
);

/** Whether the site has /dependencies/. */
export const hasDependencies = memoize((book: Book): boolean =>
  book.releases.some(({ line, dependencies }) => line !== null && Boolean(dependencies?.length)),
);
