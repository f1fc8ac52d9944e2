import type { SearchManifest } from '../../core/query/format';
import { valueLabel } from '../../core/query/labels';
import { nameKey, type Target } from '../../core/query/lexicon';
import type { Filter, SearchState } from '../../core/query/state';
import { parseQuery, type Dialect } from '../../core/query/syntax';
import { SearchData } from './data';
import { Matcher, type Matches } from './matcher';
import { PagefindIndex } from './pagefind';
import type { Source } from './source';

/** The answer to a search, before any record is downloaded. */
export interface Found extends Matches {
  /** Those of the URL and those of the query. */
  filters: Filter[];
  /** The records that match the text, whatever the filters say. */
  unfiltered: number[];
  targets: Target[];
  ignored: string[];
  /** One that holds these records, but for those that spell a word with other dashes. */
  pack?: number;
}

/** Searches one site. It needs no DOM, so it runs in a web worker, and in Node for tests. */
export class SearchEngine {
  readonly data: SearchData;
  readonly #dialect: Dialect;
  readonly #matcher: Matcher;

  constructor(manifest: SearchManifest, dialect: Dialect, source: Source) {
    this.data = new SearchData(manifest, source, (facet, value) =>
      valueLabel(facet, value, dialect.grouping),
    );
    this.#dialect = dialect;
    this.#matcher = new Matcher(new PagefindIndex(manifest, source), this.data);
  }

  likelyNext = (found: Found): Promise<number[]> => this.#matcher.likelyNext(found);

  async find(state: SearchState): Promise<Found> {
    const { terms, ignored, filters: typed } = parseQuery(state.q, this.#dialect);
    const filters = [...state.filters, ...typed];
    const required = terms.filter(({ excluded }) => !excluded);
    // With no text, the order of records is already the newest first.
    const order =
      state.sort === 'relevance' || (state.sort === 'newest' && !required.length) ? null : state.sort;
    const words = required.flatMap((term) => term.words);
    const name = words.join(' ');
    const [matches, table, named, pack] = await Promise.all([
      this.#matcher.match(terms),
      filters.length > 0 || order ? this.data.facets() : undefined,
      name ? this.data.lookUp(nameKey(name)) : undefined,
      this.data.packOf(words),
    ]);
    // A query of punctuation alone asks for something, so it must not list everything.
    const unfiltered = ignored.length > 0 && terms.length + typed.length === 0 ? [] : matches.records;
    const passing = table?.filter(unfiltered, filters) ?? unfiltered;
    const records = order && table ? table.sort(passing, order) : passing;
    return {
      terms: matches.terms,
      records,
      pack,
      unfiltered,
      filters,
      ignored,
      targets: named?.targets ?? [],
    };
  }
}
