import { unique } from '../../core/collections';
import { FacetTable, type Labeller } from '../../core/query/facets';
import {
  FILES,
  FILES_AT_ONCE,
  packWordsOf,
  shardOf,
  type Pack,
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

async function download(source: Source, file: string): Promise<Response> {
  const response = await source.fetch(file);
  if (!response.ok) throw new Error(`${file} answered ${response.status}.`);
  return response;
}

export async function downloadGzip(source: Source, file: string): Promise<Response> {
  const { body } = await download(source, file);
  return new Response(body?.pipeThrough(new DecompressionStream('gzip')));
}

/** The tables that stand beside Pagefind's index, each downloaded when it is first needed. */
export class SearchData {
  readonly manifest: SearchManifest;
  readonly facets: () => Promise<FacetTable>;
  readonly #json: (file: string) => Promise<unknown>;
  readonly #loadPack: (file: string) => Promise<void>;
  readonly #packed = new Map<number, SearchRecord>();
  readonly #shardsAsked = new Set<number>();

  constructor(manifest: SearchManifest, source: Source, labelOf: Labeller) {
    this.manifest = manifest;
    this.#json = loadOnce(async (file: string): Promise<unknown> => (await download(source, file)).json());
    this.#loadPack = loadOnce(async (file: string) => {
      const pack = (await (await downloadGzip(source, file)).json()) as Pack;
      for (const [id, record] of pack) this.#packed.set(id, record);
    });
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

  /** A pack that holds every record with all of these words. */
  async packOf(words: readonly string[]): Promise<number | undefined> {
    const entries = await Promise.all(words.flatMap(packWordsOf).map((word) => this.lookUp(word)));
    return entries.find(({ pack }) => pack !== undefined)?.pack;
  }

  /** Takes these records from a pack that holds them, if their own files would need several round trips. */
  async gather(ids: readonly number[], pack: number | undefined): Promise<void> {
    if (pack === undefined) return;
    const shards = ids
      .filter((id) => !this.#packed.has(id))
      .map((id) => shardOf(id, this.manifest.shardStarts));
    if (unique(shards).filter((shard) => !this.#shardsAsked.has(shard)).length > FILES_AT_ONCE)
      await this.#loadPack(FILES.pack(pack));
  }

  async record(id: number): Promise<SearchRecord> {
    const packed = this.#packed.get(id);
    if (packed) return packed;
    const { shardStarts } = this.manifest;
    const shard = shardOf(id, shardStarts);
    this.#shardsAsked.add(shard);
    const records = (await this.#json(FILES.shard(shard))) as SearchRecord[];
    const record = records[id - (shardStarts[shard] ?? 0)];
    if (!record) throw new Error(`There is no record ${id}.`);
    return record;
  }
}
