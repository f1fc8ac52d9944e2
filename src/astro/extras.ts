import fs from 'node:fs';
import path from 'node:path';
import type { Book } from '../core/model';
import type { Inputs } from '../io/inputs';
import type { SearchManifest } from '../io/search/write-index';
import { withWorkers } from '../io/workers';
import { bundleHeadStart, writeScripts, type Scripts } from './scripts';

/** Each resolves once its files are written. Most pages need only the scripts, which come far sooner. */
export interface Extras {
  search: Promise<SearchManifest>;
  scripts: Promise<Scripts>;
  headStart: Promise<string>;
  written: Promise<unknown>;
}

/** Writes the files of the site that Astro does not render, off this thread while it renders the rest. */
export function writeExtras(book: Book, { config }: Inputs, siteDir: string): Extras {
  fs.mkdirSync(siteDir, { recursive: true });
  if (config.logo && book.project.logo) fs.copyFileSync(config.logo, path.join(siteDir, book.project.logo));
  const search = withWorkers(1, (workers) => workers.run('writeSearchIndex', { book, siteDir }));
  const scripts = writeScripts(siteDir);
  const headStart = bundleHeadStart();
  const written = Promise.all([search, scripts, headStart]);
  // A failure is reported where the files are awaited, which may be much later.
  written.catch(() => undefined);
  return { search, scripts, headStart, written };
}
