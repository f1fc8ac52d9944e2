// The jobs that `withWorkers` can run. A thread loads the code of its own job alone.
import fs from 'node:fs';
import type { ParsedFile } from '../core/parsed';
import type { ParseJob } from './parse-bytes';
import type { IndexJob, SearchManifest } from './search/write-index';

export const parseBytes = async (job: ParseJob): Promise<ParsedFile> =>
  (await import('./parse-bytes')).parseBytes(job);

export const writeSearchIndex = async (job: IndexJob): Promise<SearchManifest> =>
  (await import('./search/write-index')).writeSearchIndex(job);

/** Not the asynchronous call, which would fill the queue of file work that all threads share. */
export const removeTree = (folder: string): void => fs.rmSync(folder, { recursive: true, force: true });
