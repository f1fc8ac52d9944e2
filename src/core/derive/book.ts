import type { Config } from '../config';
import type { Diagnostic } from '../diagnostics';
import type { Book } from '../model';
import type { ParsedFile } from '../parsed';
import { compareReleases, isPrerelease, lineOf } from '../version';

/** What is known of the project apart from its changelogs. */
export interface BookContext {
  config: Config;
  /** From the package or git checkout around the input; the name is at least the folder's. */
  surroundings: { name: string; repository: string | null };
  logo: string | null;
  today: string;
  syncedOn: string | null;
}

/** Joins what was read from each file into one model. The diagnostics are those that only the whole shows. */
export function buildBook(
  files: ParsedFile[],
  context: BookContext,
): { book: Book; diagnostics: Diagnostic[] } {
  const releases = files
    .flatMap((file) => file.releases)
    .map(({ notes, ...release }) => ({
      ...release,
      prose: [],
      line: lineOf(release.version),
      prerelease: isPrerelease(release.version),
      entries: notes.map((note) => ({
        ...note,
        anchor: `pr-${note.prs[0]}`,
        change: note.prs[0] ?? '',
        gates: [],
        modules: [],
      })),
    }))
    .sort((a, b) => compareReleases(b.version, a.version));
  const { logo, today, syncedOn, surroundings } = context;
  const project = {
    title: surroundings.name,
    notice: null,
    logo,
    repository: null,
    grouping: null,
    endOfLife: {},
    released: {},
    today,
    syncedOn,
  };
  return { book: { project, releases }, diagnostics: [] };
}
