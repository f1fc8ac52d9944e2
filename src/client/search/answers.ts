import type { SearchManifest } from '../../core/query/format';
import { filterGroupsOf, type FilterGroup } from '../../core/query/filter-groups';
import { valueLabel } from '../../core/query/labels';
import { PAGE_SIZE, retyped, type SearchState } from '../../core/query/state';
import { respellingsOf, suggestionsFor } from '../../core/query/suggest';
import type { Dialect } from '../../core/query/syntax';
import { Urls } from '../../core/urls';
import { counted } from '../../core/words';
import { html } from '../../view/html';
import {
  activeFilters,
  directHits,
  ignoredNotice,
  nothingFound,
  suggestionList,
  type Context,
} from '../../view/search/notices';
import { resultCard } from '../../view/search/result';
import { loadOnce } from '../load-once';
import { SearchEngine, type Found } from './engine';
import type { Source } from './source';

/** What the search page holds for its script. */
export interface Settings extends Partial<Dialect> {
  base: string;
  manifest: SearchManifest;
}

/** A page of results, as markup that the `html` tag made. */
export interface Results {
  count: number;
  /** The count in words. */
  status: string;
  /** What stands above the cards: filters in force, direct hits, or why there is nothing. */
  preface: string;
  cards: string[];
}

interface Search {
  key: string;
  found: Promise<Found>;
  /** A record's card, drawn once, as soon as the record arrives. */
  card?: (record: number) => Promise<string>;
}

/** How many records are fetched ahead, and how many at a time. */
const FETCHED_AHEAD = 200;
const FETCH_AHEAD_LANES = 5;

/** A query that names a page has found it, even if no note has its words. */
const isMiss = ({ records, unfiltered, targets }: Found): boolean =>
  records.length === 0 && (targets.length === 0 || unfiltered.length > 0);

function statusOf(found: Found): string {
  if (isMiss(found)) return 'No results';
  const { records, targets } = found;
  return records.length > 0 ? counted(records.length, 'result') : counted(targets.length, 'page');
}

/** All that the search page asks of its worker. */
export class Answers {
  readonly #engine: SearchEngine;
  readonly #settings: Settings & Dialect;
  #latest?: Search;

  constructor(settings: Settings, source: Source) {
    this.#settings = { grouping: null, repository: null, ...settings.manifest.projects[0], ...settings };
    this.#engine = new SearchEngine(settings.manifest, this.#settings, source);
  }

  #contextOf(state: SearchState): Context {
    return { state, urls: new Urls(this.#settings.base), grouping: this.#settings.grouping };
  }

  /** Results, counts and suggestions share one search. */
  #searchFor(state: SearchState): Search {
    const key = JSON.stringify([state.q, state.filters, state.sort]);
    if (this.#latest?.key !== key) this.#latest = { key, found: this.#engine.find(state) };
    return this.#latest;
  }

  /** Null when a newer search has begun, whose downloads these would only delay. */
  async results(state: SearchState): Promise<Results | null> {
    const search = this.#searchFor(state);
    const found = await search.found;
    if (search !== this.#latest) return null;
    const { data } = this.#engine;
    const table = found.filters.length > 0 ? await data.facets() : undefined;
    const context = this.#contextOf(state);
    const wanted = {
      terms: found.terms.filter(({ term }) => !term.excluded),
      releases: table?.releasesWanted(found.filters),
    };
    search.card ??= loadOnce(async (id: number) =>
      String(resultCard(await data.records.get(id), wanted, context)),
    );
    const shown = found.records.slice(0, state.show);
    await data.records.gather(shown, found.pack);
    const cards = await Promise.all(shown.map(search.card));
    const filters = found.filters.map((filter) => ({ filter, resolved: table?.resolve(filter) }));
    const absent = wanted.terms.filter(({ hits }) => hits.size === 0).map(({ term }) => term);
    const excluded = found.terms.map(({ term }) => term).filter((term) => term.excluded);
    const preface = [
      activeFilters(filters, excluded, context),
      directHits(found.targets, context),
      ignoredNotice(found.ignored),
      isMiss(found) && nothingFound({ absent, filters, unfiltered: found.unfiltered.length }, context),
    ];
    return {
      count: found.records.length,
      status: statusOf(found),
      preface: String(html`${preface}`),
      cards,
    };
  }

  /** `opened` holds, for each filter whose whole list is open, what was typed to narrow it. */
  async counts(state: SearchState, opened: Partial<Record<string, string>>): Promise<FilterGroup[]> {
    const [found, table] = await Promise.all([this.#searchFor(state).found, this.#engine.data.facets()]);
    const { grouping } = this.#settings;
    return filterGroupsOf(table, found, opened, (facet, value) => valueLabel(facet, value, grouping));
  }

  async versions(): Promise<string[]> {
    return (await this.#engine.data.facets()).versions;
  }

  /** Markup that offers spellings of the query that do find something. */
  async suggestions(state: SearchState): Promise<string> {
    const found = await this.#searchFor(state).found;
    if (!isMiss(found)) return '';
    const absent = found.terms.filter(({ term, hits }) => !term.excluded && hits.size === 0);
    const vocabulary = absent.some(({ term }) => /\p{L}/u.test(term.typed))
      ? await this.#engine.data.vocabulary()
      : [];
    let queries = absent.length > 0 ? [state.q] : [];
    for (const { term } of absent) {
      const words = suggestionsFor(term, vocabulary).slice(0, absent.length > 1 ? 1 : undefined);
      queries = queries.flatMap((q) => words.map((word) => retyped(q, term.typed, word)));
    }
    const tried = await Promise.all(
      [...respellingsOf(state.q), ...queries].map(async (q) =>
        (await this.#engine.find({ ...state, q })).records.length > 0 ? [q] : [],
      ),
    );
    return String(html`${suggestionList(tried.flat(), this.#contextOf({ ...state, show: PAGE_SIZE }))}`);
  }

  /** Lets the next letter be answered with no round trip. */
  async fetchAhead(state: SearchState): Promise<void> {
    const search = this.#searchFor(state);
    const found = await search.found;
    const likely = (await this.#engine.likelyNext(found)).slice(0, FETCHED_AHEAD);
    await this.#engine.data.records.gather(likely, found.pack);
    const queue = likely.values();
    const lane = async (): Promise<void> => {
      for (const id of queue) if (search === this.#latest) await this.#engine.data.records.get(id);
    };
    await Promise.allSettled(Array.from({ length: FETCH_AHEAD_LANES }, lane));
  }
}
