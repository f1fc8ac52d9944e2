import { chunksOf, FILES, type PagefindManifest } from '../../core/query/format';
import { loadOnce } from '../load-once';
import { download, type Source } from './data';

interface Instance {
  preload(term: string): Promise<void>;
  search(term: string): Promise<{ results: { id: string; score: number; words: number[] }[] }>;
}

interface PagefindModule {
  setFetch(replacement: (address: string) => Promise<Response>): void;
  createInstance(options: { basePath: string; noWorker: boolean; ranking: object }): Instance;
}

/** By record: Pagefind's score, and the positions of the tokens that matched. */
export type Hits = Map<number, { score: number; positions: number[] }>;

/** A note that repeats a word is hardly more about it, and a token's length says little of its word's. */
const RANKING = { termSaturation: 0.8, termSimilarity: 0.3, pageLength: 0.6 };

/** Enough for every term of a long query while its last is being typed. */
const MOST_REMEMBERED = 100;

/** Pagefind, asked for one token prefix at a time, so that it has no word to drop. */
export class PagefindIndex {
  readonly #manifest: PagefindManifest;
  readonly #unpack: (file: string) => Promise<ArrayBuffer>;
  readonly #instance: Promise<Instance>;
  readonly #recent = new Map<string, Promise<Hits>>();

  constructor(manifest: PagefindManifest, source: Source) {
    this.#manifest = manifest;
    this.#unpack = loadOnce(async (file: string) => {
      const { body } = await download(source, file);
      return new Response(body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    });
    this.#instance = this.#start(source);
    // A search with no words never waits for Pagefind; any other meets the failure then.
    this.#instance.catch(() => undefined);
  }

  async #start(source: Source): Promise<Instance> {
    const { entry, startFiles } = this.#manifest;
    const [loaded] = await Promise.all([source.import(FILES.engine), ...startFiles.map(this.#unpack)]);
    const pagefind = loaded as PagefindModule;
    pagefind.setFetch(
      async (address) =>
        new Response(address.includes('pagefind-entry') ? entry : await this.#unpack(address.slice(1))),
    );
    return pagefind.createInstance({ basePath: '/', noWorker: true, ranking: RANKING });
  }

  async #search(prefix: string): Promise<Hits> {
    const chunks = chunksOf(prefix, this.#manifest);
    const [instance] = await Promise.all([this.#instance, ...chunks.map(({ file }) => this.#unpack(file))]);
    if (chunks.length === 0) return new Map();
    // Pagefind by itself would load only the first of them.
    await Promise.all(chunks.map(({ from }) => instance.preload(from)));
    const { results } = await instance.search(prefix);
    return new Map(results.map(({ id, score, words }) => [Number(id), { score, positions: words }]));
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
