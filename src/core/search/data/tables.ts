import { loadOnce } from '../../load-once';
import { FILES, type FacetData, type RecordSizes, type SearchManifest, type WordCounts } from '../format';
import { labellerOf } from '../projects';
import { FacetTable } from './facets';
import type { LexiconEntry, LexiconPart } from './lexicon';
import { RecordTable } from './record-table';
import { Records } from './records';
import { readJson, type Source } from './source';
import { Vocabulary } from './vocabulary';

/** A start that spans more files of the lexicon than this says little about the next letter. */
const MOST_AHEAD = 3;

/** The tables that stand beside Pagefind's index, each downloaded when it is first needed. */
export class SearchTables {
  readonly manifest: SearchManifest;
  readonly records: Records;
  readonly #json: (file: string) => Promise<unknown>;

  constructor(manifest: SearchManifest, source: Source) {
    this.manifest = manifest;
    this.records = new Records(manifest.shardStarts, source);
    this.#json = loadOnce((file: string) => readJson(source, file));
  }

  #table<Json, Table>(file: string, read: (json: Json) => Table): () => Promise<Table> {
    const load = loadOnce(async (name: string) => read((await this.#json(name)) as Json));
    return () => load(file);
  }

  facets = this.#table(
    FILES.facets,
    (data: FacetData) => new FacetTable(data, labellerOf(this.manifest.projects)),
  );
  sizes = this.#table(FILES.sizes, (sizes: RecordSizes) => new RecordTable(sizes));
  words = this.#table(FILES.words, (counts: WordCounts) => new Vocabulary(counts));
  names = this.#table(FILES.names, (counts: WordCounts) => new Vocabulary(counts));

  /** `key` is a `nameKey`. */
  async lookUp(key: string): Promise<LexiconEntry> {
    // The lexicon is in order, so one more letter seldom needs another file.
    const file = FILES.lexicon(this.manifest.lexiconStarts.findLastIndex((start) => start <= key));
    const part = (await this.#json(file)) as LexiconPart;
    return part.find(([known]) => known === key)?.[1] ?? {};
  }

  /** Downloads what a name that goes on from `key` may need. */
  async loadAhead(key: string): Promise<void> {
    const further = this.manifest.lexiconStarts.filter((start) => start.startsWith(key));
    await Promise.all([
      this.words(),
      ...(further.length > MOST_AHEAD ? [] : further.map((start) => this.lookUp(start))),
    ]);
  }
}
