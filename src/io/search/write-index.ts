import fs from 'node:fs';
import path from 'node:path';
import type { Book } from '../../core/model';
import { FILES, type SearchManifest } from '../../core/query/format';
import { digest } from '../digest';
import { buildSearchIndex } from './build-index';

export type { SearchManifest };

export interface IndexJob {
  book: Book;
  /** The root of the site. */
  siteDir: string;
}

export async function writeSearchIndex({ book, siteDir }: IndexJob): Promise<SearchManifest> {
  const files = await buildSearchIndex({ projects: [{ name: '', book }] });
  const folder = `search/data/${digest(Array.from(files, (file) => digest(...file)).join()).slice(0, 12)}/`;
  for (const [name, content] of files) {
    const file = path.join(siteDir, folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  return { ...(JSON.parse(String(files.get(FILES.manifest))) as SearchManifest), folder };
}
