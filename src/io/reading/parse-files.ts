import fs from 'node:fs';
import { sum } from '../../core/collections';
import type { ParsedFile, ParseOptions } from '../../core/parsed';
import { readCache, writeCache } from '../cache';
import { digest } from '../digest';
import type { InputFile } from '../input-files';
import type { ParseJob } from '../parse-bytes';

export interface LoadedFile extends ParseJob {
  path: string;
  /** Changes with anything that could change what is read from it. */
  key: string;
}

/** Below this, more threads gain nothing: each warms up by itself, and parses again the notes that another has seen. */
const THREAD_WORTHY_BYTES = 8_000_000;

export function loadFile({ name, path }: InputFile, options: ParseOptions, code: string): LoadedFile {
  const bytes = fs.readFileSync(path);
  return { name, path, bytes, options, key: digest(code, name, JSON.stringify(options), bytes) };
}

/** Whatever has not changed since the last time comes from the cache. */
export async function parseFiles(files: LoadedFile[]): Promise<Map<LoadedFile, ParsedFile>> {
  const parsed = new Map<LoadedFile, ParsedFile>();
  for (const file of files) {
    const cached = await readCache<ParsedFile>(file.path, file.key);
    if (cached) parsed.set(file, cached);
  }
  // The largest go first, so that no thread is left working alone at the end.
  const missing = files.filter((file) => !parsed.has(file)).sort((a, b) => b.bytes.length - a.bytes.length);
  const keep = (file: LoadedFile, result: ParsedFile): Promise<void> => {
    parsed.set(file, result);
    return writeCache(file.path, file.key, result);
  };
  if (missing.length > 1 && sum(missing, (file) => file.bytes.length) > THREAD_WORTHY_BYTES) {
    const { Workers } = await import('../workers');
    const workers = new Workers<typeof import('./reader-thread')>('reader', missing.length);
    await workers.closeAfter(
      Promise.all(missing.map(async (file) => keep(file, await workers.run('parseBytes', file)))),
    );
  } else if (missing.length > 0) {
    const { parseBytes } = await import('../parse-bytes');
    for (const file of missing) await keep(file, parseBytes(file));
  }
  return parsed;
}
