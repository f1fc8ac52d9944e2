import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { folderSource } from '../../../bench/search-exactness';
import type { Book } from '../../../src/core/model';
import { writeSearchIndex } from '../../../src/io/search/write-index';

/** Indexes a book with the real Pagefind. Call it at the top of a test file. */
export async function indexed(book: Book) {
  const siteDir = fs.mkdtempSync(path.join(os.tmpdir(), 'changebook-test-'));
  afterAll(() => fs.rmSync(siteDir, { recursive: true }));
  const manifest = await writeSearchIndex({ book, siteDir });
  const { grouping, repository } = book.project;
  return {
    manifest,
    settings: { base: '/', grouping, repository, manifest },
    source: folderSource(path.join(siteDir, manifest.folder)),
  };
}
