import { unique } from '../collections';
import { nameKey } from '../fold';
import type { Target } from './data/lexicon';
import { readJson, type Source } from './data/source';
import { SearchTables } from './data/tables';
import { FILES, FILES_AT_ONCE, type SearchManifest } from './format';
import { matchClosely, type TopicMatch } from './match/close';
import { likelyNext, matchExactly, type TermMatch } from './match/exact';
import { Finder } from './match/finder';
import { patternOf } from './query/forms';
import { namesWithin } from './query/pasted';
import { needsVocabulary } from './query/question';
import { parseQuery, type ParsedQuery } from './query/syntax';
import { isIdentifier, readTerm, type Term } from './query/terms';
import type { Condition, SearchState } from './state';
import { sharedStartOf } from './text/english';

/** Records by number, before any is downloaded. */
export interface Listing {
  /** In the order that was asked for. */
  records: number[];
  /** Those that match the text, whatever the filters say. */
  unfiltered: number[];
}

/** The exact matches of a search. */
export interface Found extends Listing {
  query: ParsedQuery;
  /** The terms that had to be looked up. */
  matches: TermMatch[];
  /** Those of the URL and those of the query. */
  filters: Condition[];
  targets: Target[];
}

/** The close matches of a search, which leave out the exact ones. */
export interface CloseFound extends Listing {
  topics: TopicMatch[];
}

/** A page's name has at most this many words. A longer query is a question. */
const LONGEST_NAME = 7;
const MOST_TARGETS = 6;

/** Searches one site. It needs neither a DOM nor Node, only a way to load its files. */
export class SearchEngine {
  readonly tables: SearchTables;
  readonly #finder: Finder;

  static async open(source: Source): Promise<SearchEngine> {
    return new SearchEngine(await readJson<SearchManifest>(source, FILES.manifest), source);
  }

  constructor(manifest: SearchManifest, source: Source) {
    this.tables = new SearchTables(manifest, source);
    this.#finder = new Finder(this.tables, source);
  }

  /** `-logtostderr` is a flag, and no exclusion, where the notes use it as one or nothing else is asked for. */
  async #asMeant(term: Term, isAlone: boolean): Promise<Term> {
    if (!term.excluded || !/^-[a-z][\w.-]+$/i.test(term.typed)) return term;
    const { isFlag } = await this.tables.lookUp(nameKey(term.words.join()));
    return ((isFlag || (isAlone && (await this.#isUnlikelyExclusion(term)))) && readTerm(term.typed)) || term;
  }

  /** Whether a lone `-word` would exclude nothing, or some note has it as a flag. */
  async #isUnlikelyExclusion(term: Term): Promise<boolean> {
    const [asWord, asFlag] = await Promise.all([
      this.#finder.pattern(patternOf(term)),
      this.#finder.form({ words: term.words, lead: '--', reach: 'run' }),
    ]);
    return asWord.size === 0 || asFlag.size > 0;
  }

  /** The pages that the whole query names, or one of the identifiers in it. */
  async #targetsOf(terms: readonly Term[]): Promise<Target[]> {
    const wanted = terms.filter(({ excluded }) => !excluded);
    const whole = wanted.length <= LONGEST_NAME ? [wanted.flatMap(({ words }) => words).join(' ')] : [];
    const identifiers = wanted.filter((term) => isIdentifier(term) && /\p{L}{2}/u.test(term.typed));
    const within = identifiers.flatMap((term) => [term, ...namesWithin(term)]).slice(0, MOST_TARGETS);
    const keys = unique([...whole, ...within.map(({ words }) => words.join(' '))].map(nameKey)).filter(
      Boolean,
    );
    const entries = await Promise.all(keys.map((key) => this.tables.lookUp(key)));
    const isNamed = ({ type }: Target, at: number): boolean =>
      at < whole.length || (type !== 'sig' && type !== 'filter');
    const targets = entries.flatMap(
      (entry, at) => entry.targets?.filter((target) => isNamed(target, at)) ?? [],
    );
    return [...new Map(targets.map((target) => [JSON.stringify(target), target])).values()];
  }

  async #list(unfiltered: number[], filters: Condition[], { sort }: SearchState): Promise<Listing> {
    if (filters.length === 0 && sort === 'relevance') return { records: unfiltered, unfiltered };
    const table = await this.tables.facets();
    const passing = table.filter(unfiltered, filters);
    return { records: sort === 'relevance' ? passing : table.sort(passing, sort), unfiltered };
  }

  async find(state: SearchState): Promise<Found> {
    const parsed = parseQuery(state.q, this.tables.manifest.projects);
    const filters = [...state.filters, ...parsed.filters];
    // These will be needed next. A failure is met again then.
    if (filters.length > 0 || state.sort !== 'relevance') this.tables.facets().catch(() => undefined);
    if (parsed.terms.length > 2 && needsVocabulary(parsed.terms)) this.tables.words().catch(() => undefined);

    const isAlone = parsed.terms.length + filters.length === 1;
    const terms = await Promise.all(parsed.terms.map((term) => this.#asMeant(term, isAlone)));
    const [exact, named] = await Promise.all([matchExactly(this.#finder, terms), this.#targetsOf(terms)]);
    // A query of punctuation alone asks for something, so it must not list everything.
    const isEmpty = parsed.ignored.length > 0 && terms.length + parsed.filters.length === 0;
    const listing = await this.#list(isEmpty ? [] : exact.records, filters, state);
    const targets = (await this.#inProjects(named, filters)).slice(0, MOST_TARGETS);
    return { ...listing, query: { ...parsed, terms }, matches: exact.terms, filters, targets };
  }

  /** The targets that the project filter leaves. */
  async #inProjects(targets: Target[], filters: Condition[]): Promise<Target[]> {
    const own = filters.filter(({ key }) => key === 'project');
    if (own.length === 0) return targets;
    const table = await this.tables.facets();
    const named = (excluded: boolean): unknown[] =>
      own.filter((each) => Boolean(each.excluded) === excluded).map((each) => table.resolve(each));
    return targets.filter((target) => {
      const name = target.type !== 'filter' && this.tables.manifest.projects[target.project ?? 0]?.name;
      return (
        !name || (!named(true).includes(name) && (named(false).length === 0 || named(false).includes(name)))
      );
    });
  }

  async findClose(found: Found, state: SearchState): Promise<CloseFound> {
    const exact = new Set(found.unfiltered);
    const exclusions = found.matches.filter(({ term }) => term.excluded);
    const { topics, records } = await matchClosely(this.#finder, found.query.terms, (record) =>
      exclusions.some(({ hits }) => hits.has(record)),
    );
    const others = records.filter((record) => !exact.has(record));
    return { topics, ...(await this.#list(others, found.filters, state)) };
  }

  /** Lets the cards of these records come in few downloads, from the packs of the query's words. */
  async gather(ids: readonly number[], { matches }: Found): Promise<void> {
    const { records } = this.tables;
    if (records.filesFor(ids) <= FILES_AT_ONCE) return;
    // The lexicon and the index are at hand for the terms that were looked up.
    const words = matches.flatMap(({ term }) =>
      term.excluded ? [] : term.words.flatMap((word) => /^[a-z]{3,}/.exec(word) ?? []),
    );
    const offers = await Promise.all(
      unique(words.map((word) => sharedStartOf(word))).map(async (key) => {
        const { pack } = await this.tables.lookUp(key);
        if (pack === undefined) return [];
        const held = await this.#finder.form({ words: [key], lead: '', reach: 'prefix' });
        return { pack, held, wanted: ids.filter((id) => held.has(id)) };
      }),
    );
    for (const { pack, held, wanted } of offers.flat().sort((a, b) => b.wanted.length - a.wanted.length))
      records.offer(pack, held.keys(), wanted);
  }

  likelyNext = ({ matches, records }: Found): Promise<number[]> =>
    likelyNext(this.#finder, { terms: matches, records });
}
