import fs from 'node:fs';
import path from 'node:path';
import type { SyncSource } from '../../core/config';
import { replaceFolder } from '../replace-folder';
import { syncEndOfLife } from './end-of-life';
import { syncGit } from './git';
import type { Job, SyncOptions } from './job';
import { syncKrel } from './krel';
import { placeOf, readRecord, recordFileOf, type SyncRecord } from './store';

function download(job: Job, source: SyncSource): Promise<string> {
  if ('git' in source) return syncGit(job, source);
  return 'krel' in source ? syncKrel(job, source.krel) : syncEndOfLife(job, source.endOfLife);
}

/** Downloads a source whole, or throws and leaves the last download as it was. Says what it got. */
export async function syncSource(
  source: SyncSource,
  syncFolder: string,
  options: SyncOptions,
): Promise<string> {
  fs.mkdirSync(syncFolder, { recursive: true });
  fs.writeFileSync(path.join(syncFolder, '.gitignore'), '*\n');
  const place = placeOf(source, syncFolder);
  return replaceFolder(place.folder, async (staging) => {
    const folder = path.join(staging, path.basename(place.files));
    fs.mkdirSync(folder);
    const summary = await download(
      { ...options, folder, previous: readRecord(place.files) && place.files },
      source,
    );
    const record: SyncRecord = { source, syncedOn: new Date().toISOString().slice(0, 10) };
    fs.writeFileSync(recordFileOf(folder), `${JSON.stringify(record, null, 2)}\n`);
    return summary;
  });
}
