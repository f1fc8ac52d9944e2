// The engine's half of the Pagefind adapter; io/search/pagefind-index.ts is the other. It searches through the
// documented API. The names of the files that Pagefind asks for, and their signature, are not documented.
import { loadOnce } from '../../load-once';
import { FILES, type SearchManifest } from '../format';
import { readUnpacked, type Source } from './source';

interface PagefindApi {
  preload(term: string): Promise<void>;
  search(
    term: string | null,
    options?: { sort: Record<string, 'asc'> },
  ): Promise<{ results: { id: string; words: number[] }[] }>;
}

/** Pagefind's script as the indexer wraps it, so that it downloads and waits through these functions. */
interface PagefindModule {
  default(
    download: (address: string) => Promise<Response>,
    wait: (wake: () => void) => void,
  ): {
    createInstance(options: { basePath: string; noWorker: true }): PagefindApi;
  };
}

interface Started {
  pagefind: PagefindApi;
  /** By the id that a result has. */
  pageNumbers: Map<string, number>;
}

/** The key that the indexer numbers its pages by. */
export const PAGE_ORDER = 'page';

/** What each of Pagefind's files starts with, inside its gzip. */
export const PAGEFIND_SIGNATURE = 'pagefind_dcd';

/** For each page that has a token, the positions of that token in it. */
export type PageHits = [page: number, positions: number[]][];

/** Pagefind takes a file that it cannot read for an empty one, so it is given only those that are sound. */
async function readSigned(source: Source, file: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await readUnpacked(source, file);
  const opening = new TextDecoder().decode(bytes.subarray(0, PAGEFIND_SIGNATURE.length));
  if (opening !== PAGEFIND_SIGNATURE) throw new Error(`${file} is not a file of Pagefind's.`);
  return bytes;
}

/** Pagefind, asked for one token prefix at a time, so that it has no word to drop. */
export class PagefindIndex {
  readonly #chunks: SearchManifest['pagefind']['chunks'];
  readonly #file: (file: string) => Promise<Uint8Array<ArrayBuffer>>;
  readonly #started: Promise<Started>;

  constructor({ entry, chunks }: SearchManifest['pagefind'], source: Source) {
    this.#chunks = chunks;
    this.#file = loadOnce((file: string) => readSigned(source, file));
    this.#started = this.#start(entry, source);
    // A search with no words never waits for Pagefind; any other meets the failure then.
    this.#started.catch(() => undefined);
  }

  async #start(entry: string, source: Source): Promise<Started> {
    const [script] = await Promise.all([
      source.import(FILES.pagefind) as Promise<PagefindModule>,
      this.#file(FILES.wasm),
      this.#file(FILES.pages),
    ]);
    const download = async (address: string): Promise<Response> => {
      if (address.startsWith('/pagefind-entry.json')) return new Response(entry);
      // These two have fixed names here, so that a page can ask for them before it knows the index.
      const renamed = address.endsWith('.pf_meta')
        ? FILES.pages
        : address.endsWith('.pagefind') && FILES.wasm;
      return new Response(await this.#file(renamed || address.slice(1)));
    };
    // While it starts, Pagefind would look only every 50 ms whether it is ready.
    const pagefind = script
      .default(download, (wake) => setTimeout(wake))
      .createInstance({ basePath: '/', noWorker: true });
    const { results } = await pagefind.search(null, { sort: { [PAGE_ORDER]: 'asc' } });
    return { pagefind, pageNumbers: new Map(results.map(({ id }, page) => [id, page])) };
  }

  /** Pagefind would load only the first of the chunks that a prefix spans. */
  #chunksOf(prefix: string): SearchManifest['pagefind']['chunks'] {
    const first = this.#chunks.findLastIndex(([, start]) => start <= prefix);
    return this.#chunks.filter(([, start], index) => index === first || start.startsWith(prefix));
  }

  /** Where the tokens that start with `prefix` are. */
  async find(prefix: string): Promise<PageHits> {
    const chunks = this.#chunksOf(prefix);
    if (chunks.length === 0) return [];
    const [{ pagefind, pageNumbers }] = await Promise.all([
      this.#started,
      ...chunks.map(([file]) => this.#file(file)),
    ]);
    await Promise.all(chunks.map(([, start]) => pagefind.preload(start)));
    const { results } = await pagefind.search(prefix);
    return results.map(({ id, words }) => [pageNumbers.get(id) ?? NaN, words]);
  }
}
