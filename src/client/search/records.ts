import { unique } from '../../core/collections';
import { FILES, FILES_AT_ONCE, type Pack, type SearchRecord } from '../../core/query/format';
import { loadOnce } from '../load-once';
import { download, downloadGzip, type Source } from './source';

/** The records behind the cards, each from a pack that has arrived or else from its own file. */
export class Records {
  readonly #shardStarts: readonly number[];
  readonly #loadShard: (shard: number) => Promise<SearchRecord[]>;
  readonly #loadPack: (pack: number) => Promise<void>;
  readonly #shardsAsked = new Set<number>();
  readonly #packed = new Map<number, SearchRecord>();

  constructor(shardStarts: readonly number[], source: Source) {
    this.#shardStarts = shardStarts;
    this.#loadShard = loadOnce(async (shard: number) => {
      this.#shardsAsked.add(shard);
      return (await (await download(source, FILES.shard(shard))).json()) as SearchRecord[];
    });
    this.#loadPack = loadOnce(async (pack: number) => {
      const records = (await (await downloadGzip(source, FILES.pack(pack))).json()) as Pack;
      for (const [id, record] of records) this.#packed.set(id, record);
    });
  }

  #shardOf(id: number): number {
    return this.#shardStarts.findLastIndex((start) => start <= id);
  }

  /** Takes these records from a pack that holds them, if their own files would need several round trips. */
  async gather(ids: readonly number[], pack: number | undefined): Promise<void> {
    if (pack === undefined) return;
    const shards = ids.filter((id) => !this.#packed.has(id)).map((id) => this.#shardOf(id));
    if (unique(shards).filter((shard) => !this.#shardsAsked.has(shard)).length > FILES_AT_ONCE)
      await this.#loadPack(pack);
  }

  async get(id: number): Promise<SearchRecord> {
    const shard = this.#shardOf(id);
    const record =
      this.#packed.get(id) ?? (await this.#loadShard(shard))[id - (this.#shardStarts[shard] ?? 0)];
    if (!record) throw new Error(`There is no record ${id}.`);
    return record;
  }
}
