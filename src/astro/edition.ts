// Loads nothing of Astro, so that the search index is under way while Astro starts.
import fs from 'node:fs';
import path from 'node:path';
import type { Book } from '../core/model';
import { scratchFolder } from '../io/folders';
import type { Inputs } from '../io/inputs';
import type { SearchManifest } from '../io/search/write-index';
import { withWorkers } from '../io/workers';
import { writeScripts, type Scripts } from './scripts';

/**
 * The files of the site that Astro does not render. Each promise resolves once its files are in `folder`.
 * Most pages need only the scripts, which come far sooner than the search index.
 */
export interface Extras {
  folder: string;
  search: Promise<SearchManifest>;
  scripts: Promise<Scripts>;
  written: Promise<unknown>;
}

/** One reading of the input, and what is made of it. */
export interface Edition {
  inputs: Inputs;
  book: Book;
  extras: Extras;
}

/** Starts to write a book's extras, off this thread. */
export function openEdition(inputs: Inputs, book: Book): Edition {
  const folder = scratchFolder();
  const { logo } = inputs.config;
  if (logo && book.project.logo) fs.copyFileSync(logo, path.join(folder, book.project.logo));
  const search = withWorkers(1, (workers) => workers.run('writeSearchIndex', { book, siteDir: folder }));
  const scripts = writeScripts(folder);
  const written = Promise.all([search, scripts]);
  // A failure is reported where the files are awaited, which may be much later.
  written.catch(() => undefined);
  return { inputs, book, extras: { folder, search, scripts, written } };
}
