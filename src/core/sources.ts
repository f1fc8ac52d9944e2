/** Changelog files and tag dates from a git repository. */
export interface GitSource {
  /** A URL; a local folder has become a `file:` one once loaded. */
  git: string;
  /** A branch, tag or commit. The default is the repository's default branch. */
  ref?: string;
  /** Glob patterns from the repository's root. None means that only dates are wanted. */
  files: string[];
  tagDates: boolean;
  /** What stands before the version in a tag's name, such as "core@". */
  tagPrefix?: string;
}

/** Something that `changebook sync` downloads. `krel` and `endOfLife` are URLs. */
export type SyncSource = GitSource | { krel: string } | { endOfLife: string };
