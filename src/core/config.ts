import type { RecordSettings } from './records/settings';
import type { SyncSource } from './sources';

export type { GitSource, SyncSource } from './sources';

/** The contents of `changebook.yaml`, as checked by io/config/schema.ts. */
export interface Config extends RecordSettings {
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
