import path from 'node:path';
import type { Config, SyncSource } from '../core/config';
import { UserError } from '../core/diagnostics';
import { DEFAULT_PATH, findConfig, type InputOptions } from './config/find';
import { addressOf, placeOf, readRecord } from './sync/store';

export type { InputOptions };

/** What a command was asked to read, with its configuration. Every path is absolute. */
export interface Inputs {
  /** Folders and files. */
  paths: string[];
  config: Config;
  /** The day of the last successful sync, when synced files are among `paths`. */
  syncedOn: string | null;
}

const hasNotes = (source: SyncSource): boolean =>
  'krel' in source || ('git' in source && source.files.length > 0);

/** Finds the configuration, and the paths to read when the command line names none. */
export async function resolveInputs(paths: string[], options: InputOptions = {}): Promise<Inputs> {
  const { config, syncFolder } = await findConfig(paths[0], options);
  const sources = config.sources ?? [];
  const readsSyncedNotes = paths.length === 0 && sources.some(hasNotes);
  const local = paths.length > 0 || readsSyncedNotes ? paths : [DEFAULT_PATH];

  // Sources that hold only dates also complete local changelogs, once they have been synced.
  const synced = sources
    .filter((source) => readsSyncedNotes || !hasNotes(source))
    .flatMap((source) => {
      const { files } = placeOf(source, syncFolder);
      const record = readRecord(files);
      if (record) return { files, syncedOn: record.syncedOn };
      if (!readsSyncedNotes) return [];
      const flags = (['preset', 'config'] as const).map(
        (flag) => options[flag] && ` --${flag} ${options[flag]}`,
      );
      throw new UserError(
        `${addressOf(source)} is not downloaded yet. Run \`changebook sync${flags.join('')}\`.`,
      );
    });
  return {
    paths: [...local.map((given) => path.resolve(given)), ...synced.map(({ files }) => files)],
    config,
    syncedOn: synced.map(({ syncedOn }) => syncedOn).sort()[0] ?? null,
  };
}
