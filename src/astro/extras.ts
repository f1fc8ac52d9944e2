import fs from 'node:fs/promises';
import path from 'node:path';
import type { Inputs } from '../io/inputs';
import type { Book } from '../core/model';
import type { SearchManifest } from '../io/search/write-index';
import { withWorkers } from '../io/workers';

/** Writes the files of the site that Astro does not render, on another thread while it renders the rest. */
export async function writeExtras(book: Book, { config }: Inputs, siteDir: string): Promise<SearchManifest> {
  await fs.mkdir(siteDir, { recursive: true });
  if (config.logo && book.project.logo) await fs.copyFile(config.logo, path.join(siteDir, book.project.logo));
  return withWorkers(1, (workers) => workers.run('writeSearchIndex', { book, siteDir }));
}
