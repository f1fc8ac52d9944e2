import path from 'node:path';
import { folderSource } from '../../../bench/search-exactness';
import type { Book } from '../../../src/core/model';
import { writeSearchIndex } from '../../../src/io/search/write-index';
import { scratchFolder } from '../../e2e/support/command';

/** Indexes a book with the real Pagefind. */
export async function indexed(book: Book) {
  const siteDir = scratchFolder();
  const manifest = await writeSearchIndex({ book, siteDir });
  const { grouping, repository } = book.project;
  return {
    manifest,
    settings: { base: '/', grouping, repository, manifest },
    source: folderSource(path.join(siteDir, manifest.folder)),
  };
}
