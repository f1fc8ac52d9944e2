import type { ConventionName } from './convention-names';
import type { Diagnostic } from './diagnostics';
import type { Note, Prose, Release } from './model';
import type { Records } from './records/model';

/** A release as one file tells it. */
export interface ParsedRelease extends Pick<
  Release,
  'version' | 'provisional' | 'title' | 'date' | 'yanked' | 'since' | 'source' | 'dependencies' | 'downloads'
> {
  notes: Note[];
  prose: Prose[];
}

/** What a reader made of one file. Plain JSON, so that it can be cached and passed between threads. */
export interface ParsedFile {
  file: string;
  /** A fragment is a loose excerpt; `other` is a file with no notes, such as an index. */
  format: 'changelog' | 'fragment' | 'krel' | 'dates' | 'records' | 'other';
  /** How its notes were read. */
  convention?: ConventionName;
  releases: ParsedRelease[];
  /** The project's name, when the file's title gives one. */
  title: string | null;
  /** The address of the repository that most of its references lead to. */
  repository: string | null;
  /** What its notes' `sigs` are, and how it spells each slug. */
  grouping: { name: 'SIG' | 'Scope' | 'Component' | 'Package'; labels: Record<string, string> } | null;
  dates: { released: Record<string, string>; endOfLife: Record<string, string> } | null;
  records?: Partial<Records>;
  diagnostics: Diagnostic[];
}

export interface ParseOptions {
  /** The project's repository, when configured. It decides which references are the project's own. */
  repository?: string;
  /** The repository of the checkout around the input, for a file whose links do not show one. */
  checkout?: string;
  /** The address that relative links are resolved against. */
  linkBase?: string;
  /** Overrides the convention that a changelog is recognised as. */
  convention?: ConventionName;
  /** How the file was come by: named as a PATH, or found in a folder that has a changelog by name. */
  origin?: 'given' | 'beside-changelog';
}
