import { FacetTable, type Labeller } from '../../core/query/facets';
import {
  FILES,
  type BroadPrefix,
  type FacetData,
  type SearchManifest,
  type SearchRecord,
} from '../../core/query/format';
import type { LexiconEntry, LexiconPart } from '../../core/query/lexicon';
import { loadOnce } from '../load-once';

/** Where the files of the manifest's folder come from. */
export interface Source {
  fetch(file: string): Promise<Response>;
  import(file: string): Promise<unknown>;
}

export async function download(source: Source, file: string): Promise<Response> {
  const response = await source.fetch(file);
  if (!response.ok) throw new Error(`${file} answered ${response.status}.`);
  return response;
}

/** The tables that stand beside Pagefind's index, each downloaded when it is first needed. */
export class SearchData {
  readonly manifest: SearchManifest;
  readonly facets: () => Promise<FacetTable>;
  readonly #json: (file: string) => Promise<unknown>;

  constructor(manifest: SearchManifest, source: Source, labelOf: Labeller) {
    this.manifest = manifest;
    this.#json = loadOnce(async (file: string): Promise<unknown> => (await download(source, file)).json());
    const table = loadOnce(
      async (file: string) => new FacetTable((await this.#json(file)) as FacetData, labelOf),
    );
    this.facets = () => table(FILES.facets);
  }

  vocabulary = (): Promise<string[]> => this.#json(FILES.vocabulary) as Promise<string[]>;

  async broad(word: string): Promise<BroadPrefix | undefined> {
    if (!this.manifest.broadPrefixes.includes(word)) return undefined;
    const prefixes = (await this.#json(FILES.broad(word))) as BroadPrefix[];
    return prefixes.find(({ prefix }) => prefix === word);
  }

  async lookUp(key: string): Promise<LexiconEntry> {
    // The lexicon is in order, so one more letter seldom needs another file.
    const file = FILES.lexicon(this.manifest.lexiconStarts.findLastIndex((start) => start <= key));
    const part = (await this.#json(file)) as LexiconPart;
    return part.find(([known]) => known === key)?.[1] ?? {};
  }

  async record(id: number): Promise<SearchRecord> {
    const { shardStarts } = this.manifest;
    const shard = shardStarts.findLastIndex((start) => start <= id);
    const records = (await this.#json(FILES.shard(shard))) as SearchRecord[];
    const record = records[id - (shardStarts[shard] ?? 0)];
    if (!record) throw new Error(`There is no record ${id}.`);
    return record;
  }
}
