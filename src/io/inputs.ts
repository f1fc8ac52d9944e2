import type { Config } from '../core/config';

/** What a command was asked to read, with its configuration. */
export interface Inputs {
  /** Folders and files. */
  paths: string[];
  config: Config;
  /** The `changebook.yaml` in use. */
  configFile: string | null;
  /** The day of the last successful sync, when synced files are among `paths`. */
  syncedOn: string | null;
}

export interface InputOptions {
  config?: string;
  preset?: string;
}

/** Finds the configuration, and the paths to read when the command line names none. */
export function resolveInputs(paths: string[], options: InputOptions = {}): Promise<Inputs> {
  return Promise.resolve({
    paths: paths.length ? paths : ['content'],
    config: {},
    configFile: options.config ?? null,
    syncedOn: null,
  });
}
