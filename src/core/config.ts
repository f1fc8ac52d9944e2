import type { ConventionName } from './convention-names';
import type { RecordSettings } from './records/settings';
import type { SyncSource } from './sources';

export type { GitSource, SyncSource } from './sources';

export interface Link {
  label: string;
  href: string;
}

/** The settings of one project. */
export interface ProjectConfig extends RecordSettings {
  /** The built-in settings that the others are laid over. */
  preset?: string;
  /** Changelog files and folders. Absolute once loaded. */
  paths?: string[];
  title?: string;
  notice?: string;
  /** An image file. Absolute once loaded. */
  logo?: string;
  /** A colour as #rrggbb. */
  accent?: string;
  /** A CSS file that every page loads last. Absolute once loaded. */
  stylesheet?: string;
  links?: { header?: Link[]; footer?: Link[] };
  repository?: string;
  /** The address that relative links in notes are resolved against. */
  linkBase?: string;
  /** How changelogs are read, in place of the convention that each is recognised as. */
  convention?: ConventionName;
  /** `aliases` leads from a spelling in the notes to the name that it stands for. */
  grouping?: { name?: string; plural?: string; aliases?: Record<string, string> };
  /** What readers type for a longer name, for search: `pvc: PersistentVolumeClaim`. */
  shortNames?: Record<string, string>;
  /** Whether an upgrade must stop at each minor version. No changelog can tell this of a project. */
  oneMinorAtATime?: boolean;
  sources?: SyncSource[];
}

/** The contents of `changebook.yaml`, as checked by io/config/schema.ts. */
export interface Config extends ProjectConfig {
  /** The site's origin. Once loaded, any path that it had is in `base`. */
  site?: string;
  /** With a slash at each end. */
  base?: string;
  projects?: (ProjectConfig & { name: string })[];
}
