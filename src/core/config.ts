/** The contents of `changebook.yaml`. */
export interface Config {
  title?: string;
  notice?: string;
  /** An image file. Absolute once loaded. */
  logo?: string;
  /** A colour as #rrggbb. */
  accent?: string;
  repository?: string;
  site?: string;
  base?: string;
  /** The address that relative links in notes are resolved against. */
  linkBase?: string;
  grouping?: { name?: string; plural?: string; aliases?: Record<string, string> };
}
