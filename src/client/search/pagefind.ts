import { chunksOf, FILES, PAGEFIND_SIGNATURE, type SearchManifest } from '../../core/query/format';
import { pageListOf } from '../../core/query/page-list';
import { loadOnce } from '../load-once';
import { downloadGzip, type Source } from './source';

/** Pagefind's WebAssembly. A call that changes the index takes its address and returns the new one. */
interface Core {
  (options: { module_or_path: Uint8Array }): Promise<unknown>;
  init_pagefind(pageList: Uint8Array): number;
  set_ranking_weights(index: number, weights: string): number;
  load_index_chunk(index: number, chunk: Uint8Array): number;
  search(
    index: number,
    term: string,
    typed: string,
    filters: string,
    sort: string,
    isPhrase: boolean,
    exactDiacritics: boolean,
  ): string;
}

/** Each result's page, score and locations. */
interface CoreAnswer {
  results: { p: string; s: number; l: { l: number }[] }[];
}

/** By record: Pagefind's score, and the positions of the tokens that matched. */
export type Hits = Map<number, { score: number; positions: number[] }>;

/** A note that repeats a word is hardly more about it, and a token's length says little of its word's. */
const RANKING = { term_saturation: 0.8, term_similarity: 0.3, page_length: 0.6 };

/** Enough for every term of a long query while its last is being typed. */
const MOST_REMEMBERED = 100;

async function unpack(source: Source, file: string): Promise<Uint8Array> {
  const bytes = await (await downloadGzip(source, file)).arrayBuffer();
  return new Uint8Array(bytes, PAGEFIND_SIGNATURE.length);
}

async function start(source: Source, recordCount: number): Promise<{ core: Core; index: number }> {
  const [script, bytes] = await Promise.all([source.import(FILES.engine), unpack(source, FILES.start)]);
  const { core } = script as { core: Core };
  await core({ module_or_path: bytes.subarray(recordCount) });
  const index = core.init_pagefind(pageListOf(bytes.subarray(0, recordCount)));
  return { core, index: core.set_ranking_weights(index, JSON.stringify(RANKING)) };
}

/** Pagefind, asked for one token prefix at a time, so that it has no word to drop. */
export class PagefindIndex {
  readonly #manifest: SearchManifest;
  readonly #started: ReturnType<typeof start>;
  readonly #loadChunk: (file: string) => Promise<void>;
  readonly #recent = new Map<string, Promise<Hits>>();

  constructor(manifest: SearchManifest, source: Source) {
    this.#manifest = manifest;
    this.#started = start(source, manifest.recordCount);
    // A search with no words never waits for Pagefind; any other meets the failure then.
    this.#started.catch(() => undefined);
    this.#loadChunk = loadOnce(async (file: string) => {
      const [pagefind, chunk] = await Promise.all([this.#started, unpack(source, file)]);
      pagefind.index = pagefind.core.load_index_chunk(pagefind.index, chunk);
    });
  }

  async #search(prefix: string): Promise<Hits> {
    const chunks = chunksOf(prefix, this.#manifest);
    if (chunks.length === 0) return new Map();
    await Promise.all(chunks.map(this.#loadChunk));
    const { core, index } = await this.#started;
    const { results } = JSON.parse(core.search(index, prefix, prefix, '{}', '', false, false)) as CoreAnswer;
    return new Map(results.map(({ p, s, l }) => [Number(p), { score: s, positions: l.map((at) => at.l) }]));
  }

  /** The records that have a token starting with `prefix`. */
  find(prefix: string): Promise<Hits> {
    const hits = this.#recent.get(prefix) ?? this.#search(prefix);
    this.#recent.delete(prefix);
    this.#recent.set(prefix, hits);
    hits.catch(() => this.#recent.delete(prefix));
    for (const oldest of [...this.#recent.keys()].slice(0, -MOST_REMEMBERED)) this.#recent.delete(oldest);
    return hits;
  }
}
