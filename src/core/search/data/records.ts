import { unique } from '../../collections';
import { loadOnce } from '../../load-once';
import { FILES, FILES_AT_ONCE, type Pack, type SearchRecord } from '../format';
import { readJson, type Source } from './source';

/** The records behind the cards, each from a pack that was asked for or else from its own file. */
export class Records {
  readonly #shardStarts: readonly number[];
  readonly #loadShard: (shard: number) => Promise<SearchRecord[]>;
  readonly #loadPack: (pack: number) => Promise<Map<number, SearchRecord>>;
  readonly #shardsAsked = new Set<number>();
  /** The pack that each record is to come from. */
  readonly #packs = new Map<number, number>();

  constructor(shardStarts: readonly number[], source: Source) {
    this.#shardStarts = shardStarts;
    this.#loadShard = loadOnce((shard: number) => {
      this.#shardsAsked.add(shard);
      return readJson(source, FILES.shard(shard));
    });
    this.#loadPack = loadOnce(
      async (pack: number) => new Map(await readJson<Pack>(source, FILES.pack(pack))),
    );
  }

  #shardOf = (id: number): number => this.#shardStarts.findLastIndex((start) => start <= id);

  /** How many files would still have to be downloaded for these records. */
  filesFor(ids: readonly number[]): number {
    const shards = unique(ids.filter((id) => !this.#packs.has(id)).map(this.#shardOf));
    return shards.filter((shard) => !this.#shardsAsked.has(shard)).length;
  }

  /** Has the records that a pack holds come from it, if those that are wanted now would need several round trips. */
  offer(pack: number, held: Iterable<number>, wanted: readonly number[]): void {
    if (this.filesFor(wanted) <= FILES_AT_ONCE) return;
    for (const id of held) if (!this.#packs.has(id)) this.#packs.set(id, pack);
  }

  async get(id: number): Promise<SearchRecord> {
    const [pack, shard] = [this.#packs.get(id), this.#shardOf(id)];
    const packed = pack === undefined ? undefined : (await this.#loadPack(pack)).get(id);
    const record = packed ?? (await this.#loadShard(shard))[id - (this.#shardStarts[shard] ?? 0)];
    if (!record) throw new Error(`There is no record ${id}.`);
    return record;
  }
}
