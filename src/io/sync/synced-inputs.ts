import fs from 'node:fs';
import type { ProjectConfig, SyncSource } from '../../core/config';
import { UserError, type Diagnostic } from '../../core/diagnostics';
import { withoutGitSuffix } from '../../core/forge';
import { listed } from '../../core/words';
import type { InputOptions } from '../config/find';
import { addressOf, placeOf, readRecord } from './store';

export interface SyncedInputs {
  /** Folders and files. */
  paths: string[];
  /** The day of the oldest sync among `paths`. */
  syncedOn: string | null;
  /** What has not arrived, in words for the site. */
  missingSources: string[];
  /** The same, for the command line. */
  syncWarnings: Diagnostic[];
}

const hasNotes = (source: SyncSource): boolean =>
  'git' in source ? source.files.length > 0 : !('endOfLife' in source);

export const readsSyncedNotes = ({ sources = [] }: ProjectConfig): boolean => sources.some(hasNotes);

export const patternsOf = ({ sources = [] }: ProjectConfig): string[] =>
  sources.flatMap((source) => ('git' in source ? [...source.files, ...(source.records ?? [])] : []));

/** What a source gives, in words for the site. Of its address, only the repository's name is told. */
function contentsOf(source: SyncSource): string {
  if ('endOfLife' in source) return 'end-of-life dates';
  if ('krel' in source) return "krel's notes";
  if ('github' in source) return `the releases of ${source.github}`;
  const { files, records, tagDates, cherryPicks } = source;
  const parts = [
    files.length > 0 && 'notes',
    records && 'records',
    tagDates && 'release dates',
    cherryPicks && 'cherry-picks',
  ];
  const name = withoutGitSuffix(addressOf(source).replace('?…', '')).split(/[/:]/).at(-1);
  return `the ${listed(parts.filter(Boolean)).join('')} from the ${name} repository`;
}

/** What `sync` has downloaded. Sources that hold no notes also complete local changelogs. */
export function syncedInputs(
  { sources = [] }: ProjectConfig,
  withNotes: boolean,
  syncFolder: string,
  options: InputOptions,
): SyncedInputs {
  const wanted = sources
    .filter((source) => withNotes || !hasNotes(source))
    .map((source) => {
      const { files } = placeOf(source, syncFolder);
      return { source, files, record: readRecord(files) };
    });
  const flags = (['preset', 'config'] as const).map((flag) => options[flag] && ` --${flag} ${options[flag]}`);
  const remedy = `Run \`changebook sync${flags.join('')}\`.`;
  const ofNotes = wanted.filter(({ source }) => hasNotes(source));
  if (ofNotes[0] && !ofNotes.some(({ record }) => record))
    throw new UserError(`${addressOf(ofNotes[0].source)} is not downloaded yet. ${remedy}`);

  // Whoever builds from local files, and has never synced, misses nothing.
  const missing = (fs.existsSync(syncFolder) ? wanted : []).flatMap(({ source, record }) =>
    (record ? (record.lacking ?? []) : [contentsOf(source)]).map((what) => ({ source, what })),
  );
  const synced = wanted.flatMap(({ files, record }) => (record ? { files, syncedOn: record.syncedOn } : []));
  return {
    paths: synced.map(({ files }) => files),
    syncedOn: synced.map(({ syncedOn }) => syncedOn).sort()[0] ?? null,
    missingSources: missing.map(({ what }) => what),
    syncWarnings: missing.map(({ source, what }) => ({
      level: 'warning',
      file: '.changebook',
      line: 1,
      message: `the site is built without ${what}, which did not arrive from ${addressOf(source)}. ${remedy}`,
    })),
  };
}
