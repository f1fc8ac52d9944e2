import type { Book } from '../core/model';
import { Urls } from '../core/urls';
import { resolveInputs, type InputOptions } from '../io/inputs';
import { soleBook } from '../io/reading/read-book';
import { assertPublishable, readLibrary } from '../io/reading/read-library';
import { unpackLibrary } from '../io/reading/stored-releases';

/** A project's notes, and where its pages are if the `site` setting says. */
export interface Published {
  book: Book;
  site?: { origin: string; urls: Urls };
}

export async function readPublished(paths: string[], options: InputOptions): Promise<Published> {
  const inputs = await resolveInputs(paths, options);
  const library = unpackLibrary(assertPublishable(await readLibrary(inputs)).releases);
  const { site: origin, base = '/', projects } = inputs.config;
  const isOneOfSeveral = projects ? projects.length > 1 : options.project !== undefined;
  const urls = new Urls(base).project(isOneOfSeveral ? library.projects[0]?.name : undefined);
  return { book: soleBook(library), site: origin === undefined ? undefined : { origin, urls } };
}
