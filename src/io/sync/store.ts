import fs from 'node:fs';
import path from 'node:path';
import type { SyncSource } from '../../core/config';
import { withoutGitSuffix } from '../../core/forge';
import { digest } from '../digest';
import { withoutSecrets } from './secrets';

/** Kept beside a source's files, and written only once they are complete. */
export interface SyncRecord {
  /** Without the queries of its addresses. */
  source: SyncSource;
  /** YYYY-MM-DD, in UTC. */
  syncedOn: string;
  /** The commit that a git source's files are from. */
  commit?: string;
  /** What that sync could not get, in words for the site. */
  lacking?: string[];
}

export interface Place {
  /** Holds the record and `files`, and is replaced whole. */
  folder: string;
  /** Its name is the one that the site shows before a file's, so it is free of the digest. */
  files: string;
}

const RECORD = 'synced.json';

/** As it may be printed. */
export function addressOf(source: SyncSource): string {
  if ('github' in source) return `https://github.com/${source.github}/releases`;
  return withoutSecrets('git' in source ? source.git : 'krel' in source ? source.krel : source.endOfLife);
}

function nameOf(source: SyncSource): string {
  if ('krel' in source) return 'krel';
  if ('endOfLife' in source) return 'end-of-life';
  // Named for its repository, it would clash with the source of that repository's changelogs.
  if ('git' in source && source.files.length === 0 && !source.tagDates && !source.records)
    return 'cherry-picks';
  const address =
    'git' in source ? withoutGitSuffix(source.git.replace(/^(https?:[^?]*)\?.*/i, '$1')) : source.github;
  return /\w[\w.-]{0,80}$/.exec(address)?.[0] ?? 'repository';
}

/** Each source has a folder of its own, so that files fetched under other settings are never read. */
export function placeOf(source: SyncSource, syncFolder: string): Place {
  const name = nameOf(source);
  const folder = path.join(syncFolder, `${name}-${digest(JSON.stringify(source)).slice(0, 8)}`);
  return { folder, files: path.join(folder, name) };
}

export const recordFileOf = (files: string): string => path.join(path.dirname(files), RECORD);

/** The record of a folder of synced files. A missing or damaged one means that it is not synced. */
export function readRecord(files: string): SyncRecord | undefined {
  try {
    const record = JSON.parse(fs.readFileSync(recordFileOf(files), 'utf8')) as SyncRecord;
    const isSound = /^\d{4}-\d\d-\d\d$/.test(record.syncedOn) && addressOf(record.source);
    return isSound && fs.existsSync(files) ? record : undefined;
  } catch {
    return undefined;
  }
}
