import fs from 'node:fs/promises';
import path from 'node:path';
import type { Book } from '../core/model';
import type { Inputs } from '../io/inputs';
import type { SearchManifest } from '../io/search/write-index';
import { withWorkers } from '../io/workers';
import { writeScripts, type Scripts } from './scripts';

export interface Extras {
  search: SearchManifest;
  scripts: Scripts;
}

/** Writes the files of the site that Astro does not render, off this thread while it renders the rest. */
export async function writeExtras(book: Book, { config }: Inputs, siteDir: string): Promise<Extras> {
  await fs.mkdir(siteDir, { recursive: true });
  const [search, scripts] = await Promise.all([
    withWorkers(1, (workers) => workers.run('writeSearchIndex', { book, siteDir })),
    writeScripts(siteDir),
    config.logo && book.project.logo && fs.copyFile(config.logo, path.join(siteDir, book.project.logo)),
  ]);
  return { search, scripts };
}
