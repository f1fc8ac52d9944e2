import type { BookRecords } from './records/model';

/** A place in the input. `file` is relative to the folder that was read, with forward slashes. */
export interface Source {
  file: string;
  line: number;
}

/** A link from a note to its design proposal or documentation. */
export interface DocLink {
  type: 'kep' | 'official' | 'external';
  url: string;
  title: string;
}

/** What a security advisory states beside its text. */
export interface Advisory {
  cve: string;
  title: string;
  /** As written, such as "Medium". */
  severity: string | null;
  score: number | null;
  /** The text of each bullet under "Affected Versions", such as "kubelet v1.22.0 - v1.22.13". */
  affected: string[];
  /** The text of each bullet under "Fixed Versions". */
  fixed: string[];
}

/** What a note is filed under. Every value but an author's login is a lower-case slug. */
export interface Labels {
  authors: string[];
  /** SIGs, or a project's scopes or components. */
  sigs: string[];
  /** Slugs from `kinds.ts`. The first is the one the note is filed under; the list may be empty. */
  kinds: string[];
  areas: string[];
  docs: DocLink[];
  actionRequired: boolean;
}

/** One note as a reader found it in one file. */
export interface Note extends Labels {
  /** Its own references in the project's repository or tracker: "104817", "KT-60488". */
  prs: string[];
  /** Where each of `prs` lives, when known. */
  prUrls: Record<string, string>;
  /** Upper-case ids that the text names; for an advisory, only its own. */
  cves: string[];
  /** The visible text without the attribution. Blocks are separated by line feeds. */
  text: string;
  /** Sanitised and well formed. A note of one paragraph is wrapped in `<p>` like any other. */
  html: string;
  /** The heading or grouping bullet above it, when that says more than its kind or SIG does. */
  topic: string | null;
  advisory: Advisory | null;
  source: Source;
}

/** A note in its release, joined with what the other files know of it. */
export interface Entry extends Note {
  /** Unique in the release; from the PR or the text, never the position. */
  anchor: string;
  /** Opaque; equal for all entries of one change. */
  change: string;
  /** Feature gates that the text names; each has a history page. */
  gates: string[];
  /** Dependencies that the text names; each has a history. */
  modules: string[];
  /** The releases whose notes take its change back, newest first. Absent when none does. */
  revertedIn?: string[];
}

/** Text of a release that is not a list of notes: themes, known issues, warnings. */
export interface Prose {
  /** Empty for text that stands under no heading of its own. */
  title: string;
  role: 'warning' | 'known-issues' | 'theme' | 'other';
  text: string;
  html: string;
  source: Source;
}

export interface AnchoredProse extends Prose {
  anchor: string;
}

/** `from` is null for an added module and `to` for a removed one. */
export interface DependencyChange {
  module: string;
  from: string | null;
  to: string | null;
  url: string | null;
}

/** Something that a release is built with or ships, such as Go or etcd. */
export interface ReleaseComponent {
  name: string;
  /** Null where no note tells it, or the notes of a release since the last that did are missing. */
  version: string | null;
  /** The last note to give its version, in this release or one that it descends from. */
  stated: { version: string; release: string; anchor: string } | null;
  /** Its version in the release before; for a final release, in the final release before. */
  previous: string | null;
  changed: boolean;
}

export interface Download {
  name: string;
  url: string | null;
  /** One cell for each of the table's `columns`: hashes, or architectures. */
  details: string[];
}

export interface DownloadTable {
  title: string;
  /** The headers after the name's. */
  columns: string[];
  rows: Download[];
}

export interface Release {
  /** "v1.33.1", always with its v, or "unreleased" or "unversioned". */
  version: string;
  /** "1.33"; null for "unreleased" and "unversioned". */
  line: string | null;
  prerelease: boolean;
  /** Its publisher calls it a pre-release, though its version is plain. No later release repeats its notes. */
  provisional?: true;
  /** Its name or slogan, as plain text, when its heading has one. */
  title?: string;
  /** YYYY-MM-DD. */
  date: string | null;
  yanked: boolean;
  /** The release that "Changelog since" names. A hint: order is by version. */
  since: string | null;
  source: Source;
  entries: Entry[];
  prose: AnchoredProse[];
  /** Null when the changelog says nothing of dependencies; empty when it says that none changed. */
  dependencies: DependencyChange[] | null;
  downloads: DownloadTable[];
  /** Absent when the configuration lists none. */
  components?: ReleaseComponent[];
}

/** What the project calls the teams or parts that its notes are filed under. */
export interface Grouping {
  /** "SIG", "Scope", "Component". */
  name: string;
  plural: string;
  /** The display name of every slug in use: "api-machinery" is "API Machinery". */
  labels: Record<string, string>;
}

/** Where the input files whose names start with `prefix` lie in a repository. */
export interface SourceFolder {
  prefix: string;
  repository: string;
  /** A commit, or "HEAD". */
  revision: string;
  /** What takes the place of `prefix` there. */
  path: string;
}

export interface Project {
  /** The project's name alone, such as "Kubernetes". */
  title: string;
  /** A sentence shown on every page. Plain text; backticks mark code. */
  notice: string | null;
  repository: string | null;
  /** Null when no note has one. */
  grouping: Grouping | null;
  /** The long name for each short one that readers type. */
  shortNames?: Record<string, string>;
  /** The last day of support, by line. */
  endOfLife: Record<string, string>;
  /** Dates of releases that are known to exist, with or without notes, by version. */
  released: Record<string, string>;
  /** Whether an upgrade must stop at each minor version. */
  oneMinorAtATime?: boolean;
  /** The day that support status is judged on, YYYY-MM-DD. */
  today: string;
  /** The day of the last successful `changebook sync`. */
  syncedOn: string | null;
  /** What the sources that `sync` has not downloaded would have given: "end-of-life dates". */
  missingSources?: string[];
  /** Only those in `repository`, so that no other's address is published. */
  sourceFolders?: SourceFolder[];
}

/** Everything that was read. Plain JSON, and never changed once built. */
export interface Book {
  project: Project;
  /** Newest first by version, with "unreleased" before all and "unversioned" after. */
  releases: Release[];
  /** Read them with `recordsOf`. */
  records?: BookRecords;
}
