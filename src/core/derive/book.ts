import type { Config } from '../config';
import type { Diagnostic } from '../diagnostics';
import type { Book, Release, SourceFolder } from '../model';
import type { ParsedFile, ParsedRelease } from '../parsed';
import { compareReleases, isPrerelease, lineOf } from '../version';
import { anchoredProse, noteAnchors } from './assemble/anchors';
import { withFragments } from './assemble/fragments';
import { withKrel } from './assemble/krel';
import { mergeByVersion } from './assemble/merge';
import { withPackages } from './assemble/packages';
import { datesOf, projectOf, repositoryOf } from './assemble/project';
import { bookRecords } from './book-records';
import { withRevisions } from './assemble/revisions';
import { aliasesOf, withAliases, withPrUrls } from './assemble/settings';
import { withOneSpelling } from './assemble/spellings';
import { relateEntries } from './relate';

/** What is known of the project apart from its changelogs. */
export interface BookContext {
  config: Config;
  /** From the package or git checkout around the input; the name is at least the folder's. */
  surroundings: { name: string; repository: string | null };
  today: string;
  syncedOn: string | null;
  missingSources?: string[];
  sourceFolders?: SourceFolder[];
}

/** One release for each version that any file tells of, newest first. */
function mergeFiles(files: ParsedFile[], diagnostics: Diagnostic[]): ParsedRelease[] {
  const from = (format: ParsedFile['format']): ParsedRelease[] =>
    files.filter((file) => file.format === format).flatMap((file) => file.releases);
  const markdown = mergeByVersion(from('changelog'), diagnostics);
  const complete = withKrel(markdown, from('krel'), diagnostics);
  const releases = withFragments(complete, from('fragment'), diagnostics);
  return [...releases.values()].sort((a, b) => compareReleases(b.version, a.version));
}

/** Joins what was read from each file into one model. The diagnostics are those that only the whole shows. */
export function buildBook(
  parsed: ParsedFile[],
  context: BookContext,
): { book: Book; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const files = withPackages(withOneSpelling(withRevisions(parsed)));
  const repository = repositoryOf(files, context);
  const dates = datesOf(files, 'released');
  const aliases = aliasesOf(context.config);

  const releases = mergeFiles(files, diagnostics).map(({ notes, prose, ...facts }): Release => {
    const anchors = noteAnchors(notes);
    return {
      line: lineOf(facts.version),
      prerelease: isPrerelease(facts.version),
      ...facts,
      date: facts.date ?? dates.get(facts.version) ?? null,
      prose: anchoredProse(prose),
      // An object that opens with a spread gets a hidden class of its own in V8, which slows every later use.
      entries: notes.map((note) => ({
        anchor: anchors.get(note) ?? '',
        change: '',
        gates: [],
        modules: [],
        ...withAliases(withPrUrls(note, repository), aliases),
      })),
    };
  });
  const records = bookRecords(files, releases, context);
  const book = { project: projectOf(files, releases, context), releases, records };
  relateEntries(book, diagnostics);
  return { book, diagnostics };
}
