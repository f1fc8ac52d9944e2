import type { Note, Source } from '../model';
import type { RecordSettings } from './settings';

export type Stage = 'alpha' | 'beta' | 'ga' | 'deprecated' | 'removed';

/** A stretch of releases in which a gate has one stage, default and lock. */
export interface GatePeriod {
  stage: Exclude<Stage, 'removed'>;
  /** A line, "1.27", or where a patch made the change, "1.31.1". */
  from: string;
  /** The last line; null while it lasts. */
  to: string | null;
  default: boolean | null;
  locked: boolean;
}

export interface GateRecord {
  name: string;
  formerNames: string[];
  /** What the gate is for, as sanitised HTML and as its visible text. */
  html: string;
  text: string;
  /** Oldest first. */
  periods: GatePeriod[];
  /** It is gone in the line after its last period. */
  removed: boolean;
  source: Source;
}

/** One kind of object in one version of an API. Releases are spelt as in the book: "v1.25.0". */
export interface ApiRemovalRecord {
  /** Whose API it is: "k8s", "istio". */
  product: string;
  /** "batch/v1beta1". */
  apiVersion: string;
  /** Null for every kind of that version. */
  kind: string | null;
  deprecatedIn: string | null;
  removedIn: string | null;
  replacement: string | null;
  replacementSince: string | null;
  source: Source;
}

/** Affected versions. An absent bound is open. */
export interface VersionSpan {
  from?: string;
  to?: string;
  /** The bound is itself outside the span. */
  afterFrom?: true;
  beforeTo?: true;
}

export interface AffectedPackage {
  name: string;
  affected: VersionSpan[];
  /** Oldest first. */
  fixed: string[];
}

export interface VulnerabilityRecord {
  /** Its CVE id if it has one, and otherwise the record's own, such as a GHSA. */
  id: string;
  title: string | null;
  html: string;
  /** YYYY-MM-DD. */
  published: string | null;
  /** "Low", "Medium", "High" or "Critical". */
  severity: string | null;
  score: number | null;
  packages: AffectedPackage[];
  links: string[];
  source: Source;
}

/** A design proposal, such as a KEP. */
export interface ProposalRecord {
  number: string;
  title: string;
  /** The slug of the SIG that owns it. */
  sig: string | null;
  /** In lower case, as its authors give it: "implemented", "withdrawn". */
  status: string | null;
  /** What its authors planned, which need not have happened. */
  milestones: { stage: Stage; line: string }[];
  gates: string[];
  source: Source;
}

/** A PR on a release branch, and the PRs whose commits it carries. */
export interface CherryPick {
  release: string;
  pr: string;
  originals: string[];
  source: Source;
}

/** The facts that a project keeps as data. */
export interface Records {
  gates: GateRecord[];
  apiRemovals: ApiRemovalRecord[];
  vulnerabilities: VulnerabilityRecord[];
  proposals: ProposalRecord[];
  cherryPicks: CherryPick[];
}

/** A note that krel's JSON gives to a release whose changelog does not list it. */
export interface UnlistedNote {
  release: string;
  note: Note;
}

/** A backport whose note holds the notes of other PRs word for word. It is inferred, and on no record. */
export type CombinedBackport = Pick<CherryPick, 'pr' | 'originals'>;

/** All the records of a book, as they were read. `derive/` decides which are the project's own. */
export interface BookRecords extends Records {
  unlistedNotes: UnlistedNote[];
  combinedBackports: CombinedBackport[];
  settings: RecordSettings;
}
