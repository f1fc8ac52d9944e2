import { FacetTable, type Labeller } from '../../core/query/facets';
import {
  FILES,
  packWordsOf,
  type BroadPrefix,
  type FacetData,
  type SearchManifest,
} from '../../core/query/format';
import type { LexiconEntry, LexiconPart } from '../../core/query/lexicon';
import { loadOnce } from '../load-once';
import { Records } from './records';
import { download, type Source } from './source';

/** The tables that stand beside Pagefind's index, each downloaded when it is first needed. */
export class SearchData {
  readonly manifest: SearchManifest;
  readonly facets: () => Promise<FacetTable>;
  readonly records: Records;
  readonly #json: (file: string) => Promise<unknown>;

  constructor(manifest: SearchManifest, source: Source, labelOf: Labeller) {
    this.manifest = manifest;
    this.#json = loadOnce(async (file: string): Promise<unknown> => (await download(source, file)).json());
    this.records = new Records(manifest.shardStarts, source);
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
}
