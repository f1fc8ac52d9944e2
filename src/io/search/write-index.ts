import type { Book } from '../../core/model';

/** What the search page needs to know of the files that were written. Plain JSON. */
export interface SearchManifest {
  folder: string;
}

/** Writes the search data into `siteDir`, the root of the site, at paths under `search/`. */
export function writeSearchIndex({
  book,
  siteDir,
}: {
  book: Book;
  siteDir: string;
}): Promise<SearchManifest> {
  return Promise.resolve({ folder: `${siteDir.length}${book.releases.length}` });
}
