import { SearchEngine } from '../../core/search/engine';
import { readCache, writeCache } from '../cache';
import type { Reading } from '../reading/read-library';
import { memorySource } from './memory-source';

/** The cache holds JSON, so bytes are kept as text. */
type StoredFiles = Record<string, string | { base64: string }>;

async function buildFiles({ releases }: Reading): Promise<StoredFiles> {
  const [{ buildSearchIndex }, { unpackLibrary }] = await Promise.all([
    import('./build-index'),
    import('../reading/stored-releases'),
  ]);
  const files = await buildSearchIndex(unpackLibrary(releases));
  return Object.fromEntries(
    Array.from(files, ([name, content]) => [
      name,
      typeof content === 'string' ? content : { base64: Buffer.from(content).toString('base64') },
    ]),
  );
}

/** An engine over all that was read. Its index is built once, and then comes from the cache until the input changes. */
export async function openCachedSearch(reading: Reading): Promise<SearchEngine> {
  const slot = JSON.stringify(['search', reading.projects.map(({ paths }) => paths)]);
  let files = await readCache<StoredFiles>(slot, reading.digest);
  if (!files) await writeCache(slot, reading.digest, (files = await buildFiles(reading)));
  return SearchEngine.open(
    memorySource((name) => {
      const content = files[name];
      return typeof content === 'object' ? Buffer.from(content.base64, 'base64') : content;
    }),
  );
}
