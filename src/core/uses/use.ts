import type { NameType } from '../derive/effects/effect';

/** The keys above a field, innermost first. */
export interface Path {
  key: string;
  parent?: Path;
}

/** What surrounds a name in a file. */
export interface Setting {
  /** The program that it is given to, with the words after that: "kubelet", "kubectl drain". */
  component?: string;
  apiVersion?: string;
  kind?: string;
  /** Left out where the format has no nesting that can be read. */
  path?: Path;
}

/** One name in one of the user's files. It never holds a value. */
export interface Use {
  type: NameType;
  name: string;
  line: number;
  setting: Setting;
}

/** Where the readers put what they find. */
export interface Collector {
  use(type: NameType, name: string, line: number, setting: Setting): void;
  /** Something in the file could not be read. The message quotes nothing from it. */
  problem(line: number, message: string): void;
}
