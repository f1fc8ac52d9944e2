/** Changelogs, records, tag dates and cherry-picks from a git repository. */
export interface GitSource {
  /** A URL; a local folder has become a `file:` one once loaded. */
  git: string;
  /** A branch, tag or commit. The default is the repository's default branch. */
  ref?: string;
  /** Glob patterns of release notes, from the repository's root. */
  files: string[];
  tagDates: boolean;
  /** What stands before the version in a tag's name, such as "core@". */
  tagPrefix?: string;
  // A source's folder is named after its settings, so these two are absent unless they are set.
  /** Glob patterns of records, which complete the notes. */
  records?: string[];
  cherryPicks?: true;
}

/** Something that `changebook sync` downloads. `github` is "owner/name"; `krel` and `endOfLife` are URLs. */
export type SyncSource = GitSource | { github: string } | { krel: string } | { endOfLife: string };
