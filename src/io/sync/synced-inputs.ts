import type { ProjectConfig, SyncSource } from '../../core/config';
import { UserError, type Diagnostic } from '../../core/diagnostics';
import type { InputOptions } from '../config/find';
import { addressOf, placeOf, readRecord } from './store';

export interface SyncedInputs {
  /** Folders and files. */
  paths: string[];
  /** The day of the last successful sync, when synced files are among `paths`. */
  syncedOn: string | null;
  missingSources: string[];
  syncWarnings: Diagnostic[];
}

const hasNotes = (source: SyncSource): boolean =>
  'krel' in source || ('git' in source && source.files.length > 0);

export const readsSyncedNotes = ({ sources = [] }: ProjectConfig): boolean => sources.some(hasNotes);

/** What `sync` has downloaded. Sources that hold no notes also complete local changelogs. */
export function syncedInputs(
  { sources = [] }: ProjectConfig,
  withNotes: boolean,
  syncFolder: string,
  options: InputOptions,
): SyncedInputs {
  const synced = sources
    .filter((source) => withNotes || !hasNotes(source))
    .flatMap((source) => {
      const { files } = placeOf(source, syncFolder);
      const record = readRecord(files);
      if (record) return { files, syncedOn: record.syncedOn };
      if (!withNotes) return [];
      const flags = (['preset', 'config'] as const).map(
        (flag) => options[flag] && ` --${flag} ${options[flag]}`,
      );
      throw new UserError(
        `${addressOf(source)} is not downloaded yet. Run \`changebook sync${flags.join('')}\`.`,
      );
    });
  return {
    paths: synced.map(({ files }) => files),
    syncedOn: synced.map(({ syncedOn }) => syncedOn).sort()[0] ?? null,
    missingSources: [],
    syncWarnings: [],
  };
}
