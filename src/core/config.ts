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

/** The contents of `changebook.yaml`, as checked by io/config/schema.ts. */
export interface Config {
  title?: string;
  notice?: string;
  /** An image file. Absolute once loaded. */
  logo?: string;
  /** A colour as #rrggbb. */
  accent?: string;
  repository?: string;
  /** The site's origin. Once loaded, any path that it had is in `base`. */
  site?: string;
  /** With a slash at each end. */
  base?: string;
  /** The address that relative links in notes are resolved against. */
  linkBase?: string;
  /** `aliases` leads from a spelling in the notes to the name that it stands for. */
  grouping?: { name?: string; plural?: string; aliases?: Record<string, string> };
  sources?: SyncSource[];
}
