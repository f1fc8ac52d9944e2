/** Something that a release is built with or ships, such as Go or etcd, whose version the notes state. */
export interface ComponentSetting {
  name: string;
  /** What else the notes call it. */
  aliases: string[];
  /** Phrases that hold the name and mean something else, such as "etcd client". */
  except: string[];
}

/** Who publishes a kind of record, as its licence asks to be named. */
export interface Credit {
  name: string;
  url?: string;
  license?: string;
  licenseUrl?: string;
  /** The address of one record, with `{id}` for its name or number. */
  link?: string;
}

export const CREDITED = ['gates', 'apiRemovals', 'vulnerabilities', 'proposals', 'cherryPicks'] as const;

export type RecordKind = (typeof CREDITED)[number];

/** The part of `changebook.yaml` that tells how to read a project's records. */
export interface RecordSettings {
  components?: ComponentSetting[];
  /** The names under which records such as OSV know the project's own parts. */
  ownPackages?: string[];
  credits?: Partial<Record<RecordKind, Credit>>;
}
