import fs from 'node:fs';
import path from 'node:path';
import type { SyncSource } from '../../core/config';
import { UserError } from '../../core/diagnostics';
import { replaceFolder } from '../replace-folder';
import { syncEndOfLife } from './end-of-life';
import { syncGit } from './git';
import { syncGitHub } from './github';
import type { Job, SyncOptions } from './job';
import { syncKrel } from './krel';
import { withoutSecrets } from './secrets';
import { placeOf, readRecord, recordFileOf, type SyncRecord } from './store';

function download(job: Job, source: SyncSource): Promise<string> {
  if ('git' in source) return syncGit(job, source);
  if ('github' in source) return syncGitHub(job, source.github);
  return 'krel' in source ? syncKrel(job, source.krel) : syncEndOfLife(job, source.endOfLife);
}

/** Downloads a source, or throws and leaves the last download as it was. Says what it got. */
export async function syncSource(
  source: SyncSource,
  syncFolder: string,
  options: SyncOptions,
): Promise<string> {
  fs.mkdirSync(syncFolder, { recursive: true });
  fs.writeFileSync(path.join(syncFolder, '.gitignore'), '*\n');
  const place = placeOf(source, syncFolder);
  const last = readRecord(place.files);
  async function fill(staging: string): Promise<string> {
    const job: Job = {
      ...options,
      warn: (message) => options.warn(withoutSecrets(message)),
      fail: (message) => options.fail(withoutSecrets(message)),
      folder: path.join(staging, path.basename(place.files)),
      previous: last && place.files,
      lacked: Boolean(last?.lacking?.length),
      facts: { lacking: [] },
    };
    fs.mkdirSync(job.folder);
    const summary = await download(job, source);
    const record: SyncRecord = { source, syncedOn: new Date().toISOString().slice(0, 10), ...job.facts };
    fs.writeFileSync(recordFileOf(job.folder), `${withoutSecrets(JSON.stringify(record, null, 2))}\n`);
    return summary;
  }
  try {
    return await replaceFolder(place.folder, fill);
  } catch (error) {
    throw error instanceof UserError ? new UserError(withoutSecrets(error.message)) : error;
  }
}
