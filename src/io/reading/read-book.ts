import { UserError } from '../../core/diagnostics';
import type { Library } from '../../core/library';
import type { Book } from '../../core/model';
import { resolveInputs, type InputOptions } from '../inputs';
import { assertPublishable, readLibrary } from './read-library';
import { unpackLibrary } from './stored-releases';

export function soleBook({ projects }: Library): Book {
  const [only, other] = projects;
  if (only && !other) return only.book;
  const names = projects.map(({ name }) => name).join(', ');
  throw new UserError(`The input holds several projects: ${names}. Choose one with --project.`);
}

/** The book of a command that answers for one project. */
export async function readBook(paths: string[], options: InputOptions = {}): Promise<Book> {
  const reading = assertPublishable(await readLibrary(await resolveInputs(paths, options)));
  return soleBook(unpackLibrary(reading.releases));
}
